/** Blocks of cells as the tab-separated text that Excel and Sheets exchange. */

import Papa from "papaparse";
import { type Range, span } from "./selection";

export type Block = string[][];

/** Text that a spreadsheet would run as a formula. A signed number is not one. */
const FORMULA = /^[=@]|^[+-](?![\d.,]*(e[+-]?\d+)?%?$)/i;

export function formatBlock(block: Block): string {
  return Papa.unparse(block, { delimiter: "\t", newline: "\n", escapeFormulae: FORMULA });
}

export function parseBlock(text: string): Block {
  // Spreadsheets end the last row with a newline, which must not blank the cell below.
  return Papa.parse<string[]>(text.replace(/[\r\n]+$/, ""), {
    delimiter: "\t",
    transform: (cell) => (cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell),
  }).data;
}

/** Repeats the block in each direction in which it fits the range a whole number of times. */
export function tile(block: Block, range: Range): Block {
  const repeated = <Item>(items: Item[], length: number) =>
    length % items.length ? items : span(0, length - 1).map((i) => items[i % items.length] as Item);
  const rows = block.map((row) => repeated(row, range.right - range.left + 1));
  return repeated(rows, range.bottom - range.top + 1);
}
