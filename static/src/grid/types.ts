import type { ReactNode, Ref } from "react";
import type { Block } from "./clipboard";
import type { Cell, Range } from "./selection";

export interface GridColumn {
  id: string;
  title: string;
  width: number;
  /** Label columns come first. They are read-only and stay in view. */
  isLabel?: boolean;
  /** Keeps the last column in view at the right. */
  staysInView?: boolean;
}

export interface GridHandle {
  scrollToRow: (row: number) => void;
  /** Moves the cursor to a cell and brings it into view. */
  select: (cell: Cell) => void;
  selectRange: (range: Range) => void;
  revealColumn: (column: number) => void;
  focus: () => void;
}

/** A callback that changes data may return a promise. If it rejects, its message is shown. */
export interface GridProps {
  label: string;
  /** Memoise it: a new array measures the columns again. */
  columns: readonly GridColumn[];
  rowCount: number;
  /** How many of those rows are blank ones at the end, there to be typed in. */
  spareRows?: number;
  /** A cell's text, or undefined while it is not loaded. */
  text: (cell: Cell) => string | undefined;
  /** The rows being drawn, both ends included. */
  onVisibleRows?: (first: number, last: number) => void;
  /** Fetches a range to copy when some of it is not loaded. */
  readRange?: (range: Range) => Promise<Block>;

  renderHeader?: (column: number) => ReactNode;
  renderCell?: (cell: Cell, text: string) => ReactNode;
  /**
   * Drawn after a row's last column, in `noteWidth` pixels. The cursor never goes there. Where that
   * would be out of sight, the note is brief: one icon, which stays in view at the right.
   */
  renderNote?: (row: number, isBrief: boolean) => ReactNode;
  noteWidth?: number;
  rowClass?: (row: number) => string | undefined;
  /** The values that typing in a column is completed from. */
  completions?: (column: number) => readonly string[];
  /** False if the labels, such as row numbers, are no part of the data. */
  copiesLabels?: boolean;
  /** Which on-screen keyboard to raise. */
  inputMode?: "text" | "decimal";

  /** Typing into a cell has begun. Its `onCommit` follows, unless it is cancelled. */
  onType?: (cell: Cell) => void;
  onCommit: (cell: Cell, text: string) => unknown;
  /** `at` is the block's top left cell, never a label. The block may overhang the grid. */
  onPaste?: (at: Cell, block: Block) => unknown;
  /** Copy the range's top row into the rest of it. */
  onFillDown?: (range: Range) => unknown;
  onClear?: (range: Range) => unknown;
  /** A right-click or the menu key, after the selection has been moved under it. */
  onMenu?: (point: { x: number; y: number }) => void;
  onSelect?: (range: Range, active: Cell) => void;
  ref?: Ref<GridHandle>;
}
