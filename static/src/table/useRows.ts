import { useMemo } from "react";
import type { Sheet, SheetRows } from "../connection/protocol";
import { ask, useView } from "../connection/views";
import { span } from "../grid/selection";
import { useRowWindow } from "../grid/useRowWindow";
import { type Subset, useTableFocus } from "./focus";

/** Blank rows after the last, so that typing never has to wait for a row to be added. */
const SPARE_ROWS = 8;

export type Rows = ReturnType<typeof useRows>;

function useFilters({ columns }: Sheet): Subset[] {
  const { shown, filters, search } = useTableFocus();
  return [
    ...columns.flatMap(({ id }) => filters.get(id)?.among ?? []),
    ...(shown ? [shown.among] : []),
    ...(search.trim() ? [{ kind: "text", text: search } as const] : []),
  ];
}

/** The id of a row of the grid. Past the end, it is the id that typing there would give it. */
function idIn({ ids, start, count, next_id }: SheetRows, row: number): number | undefined {
  return row < count ? ids[row - start] : next_id + row - count;
}

/** The rows of a table that pass the filters, loaded around the part in view. */
export function useRows(sheet: Sheet) {
  const filters = useFilters(sheet);
  const { onVisibleRows, ...window } = useRowWindow(sheet.columns.length);
  const view = { kind: "sheet_rows", sheet: sheet.id, filters } as const;
  const { result: loaded, refusal } = useView({ ...view, ...window }, { keepPrevious: true });
  const strays = useMemo(
    () => new Map(Object.entries(loaded?.strays ?? {}).map(([id, rows]) => [id, new Set(rows)])),
    [loaded],
  );
  const isFiltered = filters.length > 0;
  const count = loaded?.count ?? 0;
  const read = (top: number, bottom: number, columns: string[]) =>
    ask({ ...view, start: top, stop: bottom + 1, columns });

  return {
    loaded,
    refusal,
    strays,
    count,
    isFiltered,
    rowCount: isFiltered ? count : count + SPARE_ROWS,
    onVisibleRows,
    read,
    idOf: (row: number) => (loaded ? idIn(loaded, row) : undefined),

    /** Calls `use` with the ids of a range: at once if they are loaded, to keep edits in order. */
    withIds<T>(top: number, bottom: number, use: (ids: number[]) => Promise<T>): Promise<T> {
      const idsIn = (rows: SheetRows) => span(top, bottom).flatMap((row) => idIn(rows, row) ?? []);
      const known = loaded ? idsIn(loaded) : [];
      if (known.length > bottom - top) return use(known);
      return read(top, bottom, []).then((rows) => use(idsIn(rows)));
    },
  };
}
