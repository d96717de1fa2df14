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
  /** The cell of a number that is being pointed at elsewhere. */
  markedCell: CellAddress | null;
  /** The node whose table the dock shows instead of the selected one's, until that changes. */
  docked: string | null;
}

/** What this tab is looking at. None of it is part of the document. */
export const useEditor = create<EditorState>(() => ({
  selection: [],
  focusCell: null,
  markedCell: null,
  docked: null,
}));

useEditor.subscribe(({ selection }, before) => {
  if (selection !== before.selection) useEditor.setState({ docked: null });
});

export function select(...selection: string[]): void {
  useEditor.setState({ selection });
}

/** Marks a cell in the dock. Its table stays after the mark goes, so that the dock does not flap. */
export function pointAtCell(cell: CellAddress | null): void {
  useEditor.setState(({ docked }) => ({ markedCell: cell, docked: cell?.node ?? docked }));
}

export function goToCell(cell: CellAddress): void {
  useEditor.setState({ selection: [cell.node], focusCell: cell });
}
