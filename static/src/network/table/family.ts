/** What the rows and columns of a probability table stand for. No React. */

import type { ChanceRows, Finding, Node, State } from "../../connection/protocol";
import type { Block } from "../../grid/clipboard";
import type { Cell } from "../../grid/selection";
import { labelOf } from "../drawing";

export interface Member {
  id: string;
  name: string;
  states: State[];
}

export interface Family {
  parents: Member[];
  own: Member;
  rowCount: number;
}

/** Follows the table's own axes, so that labels fit the numbers even while a change is arriving. */
export function familyOf(axes: ChanceRows["axes"], nodes: ReadonlyMap<string, Node>): Family {
  const members = axes.map(([id, states]) => {
    const node = nodes.get(id);
    const names = new Map(node?.states.map((state) => [state.id, state.name]));
    return {
      id,
      name: node ? labelOf(node) : "",
      states: states.map((state) => ({ id: state, name: names.get(state) ?? "" })),
    };
  });
  const parents = members.slice(0, -1);
  const rowCount = parents.reduce((product, { states }) => product * states.length, 1);
  return { parents, own: members.at(-1) as Member, rowCount };
}

/** Each parent's state in a row. The first parent varies slowest. */
export function statesIn({ parents, rowCount }: Family, row: number): State[] {
  let period = rowCount;
  return parents.map(({ states }) => {
    period /= states.length;
    return states[Math.floor(row / period) % states.length] as State;
  });
}

/** The row in which each parent is in the state that `choose` gives the position of. */
function rowWhere({ parents }: Family, choose: (parent: Member, i: number) => number): number {
  return parents.reduce((row, parent, i) => row * parent.states.length + choose(parent, i), 0);
}

type Findings = ReadonlyMap<string, Finding>;

function allows(finding: Finding | undefined, state: State): boolean {
  return (finding?.weights[state.id] ?? (finding?.kind === "is" ? 0 : 1)) > 0;
}

/** The rows that the evidence leaves possible, or null if it excludes none. */
export function matchingRows(family: Family, findings: Findings) {
  const isAllowed = (parent: Member) => (state: State) => allows(findings.get(parent.id), state);
  if (family.parents.every((parent) => parent.states.every(isAllowed(parent)))) return null;
  return {
    first: rowWhere(family, (parent) => Math.max(0, parent.states.findIndex(isAllowed(parent)))),
    has: (row: number) =>
      statesIn(family, row).every((state, i) => isAllowed(family.parents[i] as Member)(state)),
  };
}

const isSame = (text = "", name = "") => text.trim().toLowerCase() === name.toLowerCase();
const isWord = (text: string) => !/^[\d\s.,%/eE+-]*$/.test(text);

/**
 * The numbers of a pasted block and the cell where they start, counting states from 0. A header
 * and label columns are followed, never skipped, so that a sorted sheet cannot scramble the table.
 */
export function numbersOf(family: Family, at: Cell, pasted: Block): Cell & { texts: Block } {
  const { parents, own } = family;
  const names = own.states.map(({ name }) => name);
  let { row, column } = at;
  let texts = pasted;

  const width = texts[0]?.length ?? 0;
  const labels = parents.length > 0 && width === parents.length + names.length ? parents.length : 0;
  if (labels) column = 0;

  const header = texts[0] ?? [];
  const order = header
    .slice(labels)
    .map((text) =>
      names.findIndex((name) => isSame(text, name) || isSame(text, `${own.name} = ${name}`)),
    );
  if (texts.length > 1 && header.some(isWord) && !order.includes(-1) && !isLabelled(header)) {
    const sorted = order.toSorted((a, b) => a - b);
    column = sorted[0] ?? 0;
    if (sorted.some((state, i) => state !== column + i)) {
      throw new Error(`The pasted header has to name neighbouring states of ${own.name}.`);
    }
    const sources = parents.slice(0, labels).map(({ name }, i) => {
      const found = header.slice(0, labels).findIndex((text) => isSame(text, name));
      return found < 0 ? i : found;
    });
    sources.push(...sorted.map((state) => labels + order.indexOf(state)));
    texts = texts.slice(1).map((cells) => sources.map((source) => cells[source] ?? ""));
  }

  if (labels) {
    const placed = texts.map((cells) => ({ row: rowOf(cells), cells: cells.slice(labels) }));
    placed.sort((a, b) => a.row - b.row);
    row = placed[0]?.row ?? 0;
    if (placed.some((each, i) => each.row !== row + i)) {
      throw new Error("The pasted rows repeat or skip a combination of the parents’ states.");
    }
    texts = placed.map(({ cells }) => cells);
  }
  return { row, column, texts };

  function isLabelled(cells: string[]): boolean {
    const isState = (parent: Member, i: number) =>
      parent.states.some((s) => isSame(cells[i], s.name));
    return labels > 0 && parents.every(isState);
  }

  function rowOf(cells: string[]): number {
    return rowWhere(family, ({ name, states }, i) => {
      const exact = states.findIndex((state) => state.name === cells[i]);
      const found = exact < 0 ? states.findIndex((state) => isSame(cells[i], state.name)) : exact;
      if (found < 0) throw new Error(`${name} has no state “${cells[i]}”.`);
      return found;
    });
  }
}
