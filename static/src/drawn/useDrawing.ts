import { useLayoutEffect, useMemo, useRef } from "react";
import { useNoteShapes } from "../canvas/Note";
import { linkId } from "../canvas/state";
import type { Link, LinkLooks, Shape } from "../canvas/types";
import type { TakenPath, TreeOutline } from "../connection/protocol";
import { inOrder, useDocument } from "../document/store";
import { BLANK, type Cards, makeCard, useCards } from "./cards";
import { useNewSteps } from "./editing";

export const STEP = "step";

function useTreeCards(tree: string, outline: TreeOutline): Cards {
  const steps = useDocument((document) => document.steps);
  const root = useDocument(({ trees }) => trees.get(tree)?.root);
  const { ids } = useNewSteps();
  const known = useRef<Cards>(new Map());
  const cards = useMemo(() => {
    const problems = Map.groupBy(outline.problems, ({ step }) => step);
    const made = new Map(ids.map((id) => [id, BLANK]));
    for (const step of inOrder(steps)) {
      const { id } = step;
      if (step.tree !== tree) continue;
      const own = problems.get(id) ?? [];
      made.set(id, makeCard(step, outline.steps[id], own, id === root, known.current.get(id)));
    }
    known.current = made;
    return made;
  }, [tree, steps, root, outline, ids]);
  useLayoutEffect(() => useCards.setState({ cards }), [cards]);
  return cards;
}

function linksOf(cards: Cards): Link[] {
  return [...cards].flatMap(([source, card]) =>
    card.ports.flatMap(({ key: port, label, target, drop }) => {
      if (!target) return [];
      const ends = `from ${card.label} to ${cards.get(target)?.label}`;
      return { source, port, drop, target, label: `Branch ${label} ${ends}` };
    }),
  );
}

/** A drawn tree, as the canvas sees it. */
export function useDrawing(tree: string, outline: TreeOutline) {
  const cards = useTreeCards(tree, outline);
  const places = useDocument((document) => document.places);
  const notes = useNoteShapes(tree);
  const links = useMemo(() => linksOf(cards), [cards]);
  const shapes = useMemo((): Shape[] => {
    const steps = Array.from(cards, ([id, { label, width, height }]) => {
      return { id, type: STEP, label, width, height, place: places.get(id) };
    });
    return [...steps, ...notes];
  }, [cards, places, notes]);
  return { cards, shapes, links };
}

/** Lights the steps of a path, and gives the looks of its branches. */
export function useLighting(path: TakenPath | null, links: readonly Link[]): LinkLooks {
  const lit = useMemo(() => {
    const taken = new Map(path?.branches);
    return new Map(path?.steps.map((id) => [id, taken.get(id) ?? null]));
  }, [path]);
  useLayoutEffect(() => useCards.setState({ lit }), [lit]);
  return useMemo(() => {
    const taken = links.filter(({ source, port }) => lit.get(source) === port);
    return new Map(taken.map((link) => [linkId(link), "taken"]));
  }, [lit, links]);
}
