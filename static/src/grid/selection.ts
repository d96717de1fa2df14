/** Where the cursor is and how keys move it. No React and no DOM. */

export interface Cell {
  row: number;
  column: number;
}

/** A block of cells, both ends included. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Selection {
  /** The cell that typing goes into. */
  active: Cell;
  /** The opposite corner, which Shift and dragging move. */
  corner: Cell;
  /** The column where a run of Tabs began, which Enter returns to. */
  tabbedFrom?: number;
}

export interface Shape {
  rows: number;
  columns: number;
  /** How many leading columns are labels. Tab and Home skip them. */
  labels: number;
  /** The blank rows at the end, which Ctrl+Down and Ctrl+End stop short of. */
  spareRows: number;
  rowsPerPage: number;
}

export interface Keys {
  key: string;
  shift: boolean;
  /** Ctrl, or ⌘. */
  mod: boolean;
}

export function single(cell: Cell): Selection {
  return { active: cell, corner: cell };
}

export function selectionOf({ top, bottom, left, right }: Range): Selection {
  return { active: { row: top, column: left }, corner: { row: bottom, column: right } };
}

export function rangeOf({ active, corner }: Selection): Range {
  return {
    top: Math.min(active.row, corner.row),
    bottom: Math.max(active.row, corner.row),
    left: Math.min(active.column, corner.column),
    right: Math.max(active.column, corner.column),
  };
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.column === b.column;
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function inside({ row, column }: Cell, shape: Shape): Cell {
  return { row: clamp(row, 0, shape.rows - 1), column: clamp(column, 0, shape.columns - 1) };
}

export function fitted(selection: Selection, shape: Shape): Selection {
  const { active, corner } = selection;
  return { ...selection, active: inside(active, shape), corner: inside(corner, shape) };
}

/** The selection after a key, or null if that key does not move it. */
export function moved(selection: Selection, keys: Keys, shape: Shape): Selection | null {
  const { active, corner, tabbedFrom } = selection;
  if (keys.key === "Tab") {
    const next = tabbed(active, keys.shift ? -1 : 1, shape);
    if (!next) return null;
    const staysInRow = next.row === active.row;
    return { ...single(next), tabbedFrom: staysInRow ? (tabbedFrom ?? active.column) : undefined };
  }
  if (keys.key === "Enter") {
    const row = active.row + (keys.shift ? -1 : 1);
    return single(inside({ row, column: tabbedFrom ?? active.column }, shape));
  }
  const target = stepped(keys.shift ? corner : active, keys, shape);
  if (!target) return null;
  return keys.shift ? { active, corner: inside(target, shape) } : single(inside(target, shape));
}

/** Tab wraps from row to row, and past either end of the grid there is no cell. */
function tabbed(cell: Cell, step: number, shape: Shape): Cell | null {
  const column = step > 0 ? Math.max(cell.column + 1, shape.labels) : cell.column - 1;
  if (column >= shape.labels && column < shape.columns) return { row: cell.row, column };
  const row = cell.row + step;
  if (row < 0 || row >= shape.rows) return null;
  return { row, column: step > 0 ? shape.labels : shape.columns - 1 };
}

function stepped({ row, column }: Cell, { key, mod }: Keys, shape: Shape): Cell | undefined {
  const step = mod ? Infinity : 1;
  const lastRow = shape.rows - shape.spareRows - 1;
  return {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: mod ? Math.max(row, lastRow) : row + 1, column },
    ArrowLeft: { row, column: mod && column > shape.labels ? shape.labels : column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - shape.rowsPerPage, column },
    PageDown: { row: row + shape.rowsPerPage, column },
    Home: { row: mod ? 0 : row, column: shape.labels },
    End: { row: mod ? lastRow : row, column: Infinity },
  }[key];
}
