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

/** Spreads a single value over the range, or a single row down it. Other blocks stay as they are. */
export function tile(block: Block, range: Range): Block {
  const [row, second] = block;
  if (!row || second) return block;
  const cells = row.length === 1 ? span(range.left, range.right).flatMap(() => row) : row;
  return span(range.top, range.bottom).map(() => cells);
}
