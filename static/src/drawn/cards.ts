import { create } from "zustand";
import type { Size } from "../canvas/types";
import type { Step, StepLabel, TreeProblem } from "../connection/protocol";
import { textWidth } from "../tree/graph/textWidth";

/** These match StepCard.css. */
export const HEADING = 28;
export const ROW = 18;
const FOOT = 5;
const TITLE = { font: "600 12px", most: 260 };
const BRANCH = { font: "500 11px", most: 160 };

export const NEW_SIZE = { width: 84, height: HEADING };

export interface Port {
  key: string;
  label: string;
  target?: string;
  /** How far below the top of its step it is. */
  drop: number;
  /** Whether a run could take it and find nothing there. */
  isLoose: boolean;
}

/** All that a step shows. A card keeps its identity until that changes. */
export interface Card extends Size {
  label: string;
  phrase: string;
  isDecision: boolean;
  isRoot: boolean;
  isUnreachable: boolean;
  ports: Port[];
  problems: string[];
}

export type Cards = ReadonlyMap<string, Card>;

/** The cards of the tree on screen, and for each step of the lit path the branch that it takes. */
export const useCards = create(() => ({
  cards: new Map() as Cards,
  lit: new Map() as ReadonlyMap<string, string | null>,
}));

export function cardOf(id: string): Card | undefined {
  return useCards.getState().cards.get(id);
}

export const BLANK: Card = {
  ...NEW_SIZE,
  label: "",
  phrase: "",
  isDecision: false,
  isRoot: false,
  isUnreachable: false,
  ports: [],
  problems: [],
};

const described = new WeakMap<Card, string>();

export function makeCard(
  step: Step,
  outline: StepLabel | undefined,
  problems: readonly TreeProblem[],
  isRoot: boolean,
  old: Card | undefined,
): Card {
  // The outline arrives a moment after the step itself.
  const label = step.test ? (outline?.label ?? "") : step.action;
  const ports = (step.test ? (outline?.branches ?? []) : []).map(({ id: key, name }, row) => ({
    key,
    label: name,
    target: step.exits[key],
    drop: HEADING + (row + 0.5) * ROW,
    isLoose: problems.some(({ kind, branch }) => kind === "loose" && branch === key),
  }));
  const content = {
    label,
    phrase: outline?.phrase ?? label,
    isDecision: !!step.test,
    isRoot,
    isUnreachable: problems.some(({ kind }) => kind === "unreachable"),
    ports,
    problems: problems.map(({ message }) => message),
  };
  const description = JSON.stringify(content);
  if (old && described.get(old) === description) return old;
  const widths = ports.map((port) => textWidth(port.label, BRANCH) + 26);
  const card = {
    ...content,
    width: Math.max(56, textWidth(label, TITLE) + 20, ...widths),
    height: HEADING + (ports.length > 0 ? ports.length * ROW + FOOT : 0),
  };
  described.set(card, description);
  return card;
}
