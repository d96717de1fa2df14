import { useEffect, useRef } from "react";
import { bounds } from "../canvas/geometry";
import type { Box } from "../canvas/types";
import { fit, fitsInView, framing, isInView, keepInView } from "../canvas/viewport";
import type { ShownTree } from "../connection/protocol";
import type { Drawing } from "./drawing";
import { touched } from "./folding";
import { idOf, idsAlong, pathOf, ROOT, useTree } from "./state";

/** A tree that outgrows the pane is fitted again only while it would stay legible. */
const LEAST_ZOOM = 0.6;
const MOST_LEVELS_IN_VIEW = 12;

/** Moves the view as little as keeps in sight what the user is looking at. */
export function useFollowing(drawing: Drawing, tree: ShownTree, litEnd?: string): void {
  const sought = useTree((state) => state.sought && idOf(state.sought));
  const last = useRef({ drawing, isAllOpen: tree.is_all_open });

  useEffect(() => {
    const before = last.current;
    if (before.drawing === drawing) return;
    last.current = { drawing, isAllOpen: tree.is_all_open };
    const boxes = [...drawing.boxes.values()];
    const whole = bounds(boxes);
    const wasWhole = isInView(bounds([...before.drawing.boxes.values()]));
    const isLegible = framing(boxes).zoom >= LEAST_ZOOM;
    if (before.isAllOpen !== tree.is_all_open) fit(boxes);
    else if (wasWhole && fitsInView(whole)) keepInView(whole);
    else if (wasWhole && isLegible && !isInView(whole)) fit(boxes);
    else if (touched.id) showFamily(drawing, touched.id);
    else if (!boxes.some(isInView)) showFamily(drawing, ROOT);
    touched.id = null;
  }, [drawing, tree]);

  useEffect(() => {
    if (!sought || !drawing.boxes.has(sought)) return;
    showWay(drawing, sought);
    showFamily(drawing, sought);
    useTree.setState({ sought: null });
  }, [drawing, sought]);

  const isDrawn = drawing.boxes.has(litEnd ?? "");
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit elsewhere must not pull the view back
  useEffect(() => {
    if (litEnd && isDrawn) showWay(drawing, litEnd);
  }, [litEnd, isDrawn]);
}

/** A node with as much of the way to it as fits. */
function showWay({ boxes }: Drawing, id: string): void {
  const way = idsAlong(pathOf(id)).map((each) => boxes.get(each) as Box);
  const ends = way.slice(-MOST_LEVELS_IN_VIEW).map((_, i, last) => bounds(last.slice(i)));
  keepInView(ends.find(fitsInView) ?? (way.at(-1) as Box));
}

/** A node with its children, if they fit. */
function showFamily({ nodes, boxes }: Drawing, id: string): void {
  const family = [...nodes.values()].filter((node) => node.id === id || node.parentId === id);
  const box = boxes.get(id);
  if (!box || family.length === 0) return;
  const around = bounds(family.map((node) => boxes.get(node.id) as Box));
  keepInView(fitsInView(around) ? around : { ...box, width: around.width });
}
