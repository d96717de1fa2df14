import { create } from "zustand";
import { useView } from "../connection/views";
import { useEditor } from "../editor/state";
import { useTableFocus } from "../table/focus";

/** The column ids and branch keys from the root to a node. It outlives the tree being relearned. */
export type Path = [string, string][];

export const ROOT = "[]";

export function idOf(path: Path): string {
  return JSON.stringify(path);
}

export function pathOf(id: string): Path {
  return JSON.parse(id);
}

/** The ids of the nodes from the root to the end of a path. */
export function idsAlong(path: Path): string[] {
  return [ROOT, ...path.map((_, last) => idOf(path.slice(0, last + 1)))];
}

/** What is being sent down the tree: a row of the table, or values by column id. */
export type Probe = { row: number } | { case: Record<string, string> };

interface TreeState {
  /** How many branches the user has asked to see of each of these nodes: 0 folds it. */
  fans: ReadonlyMap<string, number>;
  isAllOpen: boolean;
  /** How many splits have been made, while stepping through the learning. */
  step: number | null;
  probe: Probe | null;
  /** The leaf of the rule under the pointer. */
  hovered: Path | null;
  /** A node that was picked outside the canvas, to be opened and brought into view. */
  sought: Path | null;
}

/** How this tab is looking at the learned tree. None of it is part of the document. */
export const useTree = create<TreeState>(() => ({
  fans: new Map(),
  isAllOpen: false,
  step: null,
  probe: null,
  hovered: null,
  sought: null,
}));

/** The node selected on the canvas. The editor's selection may hold ids from another screen. */
export function useSelectedId(): string | undefined {
  return useEditor(({ selection }) => selection.find((id) => id.startsWith("[")));
}

export function seek(path: Path): void {
  useTree.setState({ sought: path });
  useEditor.setState({ selection: [idOf(path)] });
}

/** Lets go of the picked row too, so that picking it again lights it again. */
export function dropProbe(): void {
  useTableFocus.setState({ row: null });
  useTree.setState({ probe: null });
}

export function useTrace(sheet: string) {
  const probe = useTree((tree) => tree.probe);
  return useView(probe && { kind: "tree_trace", sheet, ...probe }, { keepPrevious: true });
}
