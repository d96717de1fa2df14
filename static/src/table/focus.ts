import { create } from "zustand";
import type { SheetRowsView } from "../connection/protocol";

export type Subset = NonNullable<SheetRowsView["filters"]>[number];

export interface Shown {
  label: string;
  among: Subset;
}

interface TableFocus {
  /** The id of the row under the grid's cursor, once the user has picked one. */
  row: number | null;
  /** The rows that another part of the screen is about, such as a node of the tree. */
  shown: Shown | null;
  /** The user's own filters, by column id. */
  filters: ReadonlyMap<string, Shown>;
  search: string;
}

/** What this tab is looking at in the example table on screen. */
export const useTableFocus = create<TableFocus>(() => ({
  row: null,
  shown: null,
  filters: new Map(),
  search: "",
}));

export function showRows(shown: Shown | null): void {
  useTableFocus.setState({ shown });
}

export function filterColumn(column: string, filter: Shown | null): void {
  const filters = new Map(useTableFocus.getState().filters);
  if (filter) filters.set(column, filter);
  else filters.delete(column);
  useTableFocus.setState({ filters });
}

export function resetFocus(): void {
  useTableFocus.setState(useTableFocus.getInitialState());
}
