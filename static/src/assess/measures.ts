import type { Series } from "../ui/Chart";
import { percent } from "../ui/format";

export const TEST: Series = { label: "New rows", colour: "var(--series-0)" };
export const TRAINING: Series = {
  label: "Learned rows",
  colour: "var(--series-1)",
  line: "dashed",
};
export const BASELINE: Series = { label: "Guessing", colour: "var(--series-7)", line: "dotted" };

/** An accuracy, or an error in the target's own units. */
export function writeScore(value: number, isNumeric: boolean): string {
  if (!isNumeric) return percent(value);
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : undefined;
  return value.toLocaleString("en", digits ?? { maximumSignificantDigits: 3 });
}
