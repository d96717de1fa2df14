import type { EntryChange } from "../../connection/protocol";
import type { CellAddress } from "../../editor/state";

export function cellOf({ edit: { node, row, column } }: EntryChange): CellAddress {
  return { node, row, column };
}

export function keyOf({ edit: { node, row, column } }: EntryChange): string {
  return `${node} ${row} ${column}`;
}

/** "0.05 → 0.012", with as many digits as tell the two from each other and from 1. */
export function movement({ before, after }: EntryChange): string {
  const rounded = (chance: number, digits: number) => Number(chance.toPrecision(digits));
  const isClear = (digits: number) =>
    rounded(before, digits) !== rounded(after, digits) &&
    [before, after].every((chance) => chance === 1 || rounded(chance, digits) < 1);
  const digits = [3, 4, 6, 9].find(isClear) ?? 12;
  return `${rounded(before, digits)} → ${rounded(after, digits)}`;
}
