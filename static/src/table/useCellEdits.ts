/** What the grid's gestures do to an example table. The grid's column 0 is the row numbers. */

import Papa from "papaparse";
import { useRef } from "react";
import { editOrThrow } from "../connection/edits";
import type { Sheet } from "../connection/protocol";
import type { Block } from "../grid/clipboard";
import { type Cell, type Range, span } from "../grid/selection";
import { count } from "../ui/format";
import type { Rows } from "./useRows";

const fold = (text = "") => text.trim().toLowerCase();

/** Lines of a CSV file arrive as one column. They are split if that makes them fit the table. */
function splitIfCsv(block: Block, width: number): Block {
  if (width < 2 || block.some((cells) => cells.length > 1)) return block;
  const { data } = Papa.parse<string[]>(block.join("\n"), { delimitersToGuess: [",", ";"] });
  const fits = data.every((cells) => cells.length === width);
  // With two columns, "0,5" is more likely one number than two.
  return fits && (width > 2 || /\p{L}/u.test(block.join())) ? data : block;
}

export function useCellEdits(sheet: Sheet, rows: Rows) {
  /** The cell being typed in, by id: another tab may sort the table before Enter is pressed. */
  const typing = useRef<{ row?: number; column?: string }>({});
  const columnsFrom = (column: number) => sheet.columns.slice(column - 1);

  function enterAt(ids: number[], columns: string[], texts: Block) {
    return editOrThrow({ kind: "enter_cells", sheet: sheet.id, rows: ids, columns, texts });
  }

  function enter(top: number, bottom: number, columns: string[], texts: Block) {
    return rows.withIds(top, bottom, (ids) => enterAt(ids, columns, texts));
  }

  const idsOf = ({ left, right }: Range) =>
    sheet.columns.slice(left - 1, right).map(({ id }) => id);

  async function readRange(range: Range): Promise<Block> {
    const { top, left } = range;
    const columns = idsOf({ ...range, left: Math.max(1, left) });
    const { cells, ids } = await rows.read(top, range.bottom, columns);
    return ids.map((_, i) => columns.map((column) => cells[column]?.[i] ?? ""));
  }

  return {
    readRange,

    onType({ row, column }: Cell) {
      typing.current = { row: rows.idOf(row), column: sheet.columns[column - 1]?.id };
    },

    onCommit(cell: Cell, text: string) {
      if (cell.row >= rows.count && !text.trim()) return;
      const { row, column = "" } = typing.current;
      if (row === undefined) return enter(cell.row, cell.row, [column], [[text]]);
      return enterAt([row], [column], [[text]]);
    },

    onPaste({ row, column }: Cell, pasted: Block) {
      let targets = columnsFrom(column);
      let block = column === 1 ? splitIfCsv(pasted, sheet.columns.length) : pasted;
      // A header says where its columns go, whatever their order.
      const named = block[0]?.flatMap(
        (text) => sheet.columns.find((c) => fold(c.name) === fold(text)) ?? [],
      );
      if (named && block.length > 1 && new Set(named).size === block[0]?.length) {
        [targets, block] = [named, block.slice(1)];
      }
      const width = Math.max(...new Set(block.map((cells) => cells.length)));
      block = block.map((cells) => (cells.join("") ? cells : Array(width).fill("")));
      if (rows.isFiltered && row + block.length > rows.count) {
        throw new Error(
          `That is ${count(block.length, "row")}, more than are shown from here. Clear the filters to add rows.`,
        );
      }
      return enter(
        row,
        row + block.length - 1,
        targets.map(({ id }) => id),
        block,
      );
    },

    async onFillDown(range: Range) {
      const [first] = await readRange({ ...range, bottom: range.top });
      if (first) await enter(range.top + 1, range.bottom, idsOf(range), [first]);
    },

    onClear(range: Range) {
      const bottom = Math.min(range.bottom, rows.count - 1);
      const blanks = span(range.left, range.right).map(() => "");
      return bottom < range.top ? undefined : enter(range.top, bottom, idsOf(range), [blanks]);
    },
  };
}
