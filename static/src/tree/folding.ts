import { selectOnly } from "../canvas/state";
import { useEditor } from "../editor/state";
import type { Drawn } from "./drawing";
import { dropProbe, useTree } from "./state";

const FIRST_BRANCHES = 6;
const MORE_BRANCHES = 32;

/** The node last opened or folded by hand, until the answer comes. It is to stay in its place. */
export const touched = { id: null as string | null };

function setFan({ id }: Drawn, branches: number): void {
  touched.id = id;
  useTree.setState(({ fans }) => {
    // The server spends its budget on the newest requests first.
    const others = [...fans].filter(([other]) => other !== id);
    return { fans: new Map([[id, branches], ...others]) };
  });
}

export function unfold(node: Drawn): void {
  setFan(node, FIRST_BRANCHES);
}

export function fold(node: Drawn): void {
  // A lit path or a selected node inside would hold the fold open.
  const inside = node.id.slice(0, -1);
  dropProbe();
  if (useEditor.getState().selection.some((id) => id.startsWith(inside))) selectOnly([node.id]);
  setFan(node, 0);
}

export function showMore(node: Drawn): void {
  setFan(node, (node.split?.branches ?? 0) - node.unshown + MORE_BRANCHES);
}

export function setAllOpen(isAllOpen: boolean): void {
  useTree.setState({ isAllOpen, fans: new Map() });
}
