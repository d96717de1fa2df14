import { create } from "zustand";

/** A cell of a probability table, or a whole row when there is no column. */
export interface CellAddress {
  node: string;
  row: number;
  column?: number;
}

interface EditorState {
  /** The ids of the nodes and notes selected on the canvas. */
  selection: readonly string[];
  /** A request for the table dock to go to a cell. The dock clears it. */
  focusCell: CellAddress | null;
}

/** What this tab is looking at. None of it is part of the document. */
export const useEditor = create<EditorState>(() => ({ selection: [], focusCell: null }));

export function select(...selection: string[]): void {
  useEditor.setState({ selection });
}

export function goToCell(cell: CellAddress): void {
  useEditor.setState({ selection: [cell.node], focusCell: cell });
}
