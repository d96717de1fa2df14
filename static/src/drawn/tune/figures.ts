import type { TreeFigures } from "../../connection/protocol";

export function amount(value: number): string {
  const notation = value >= 1e7 ? "scientific" : "standard";
  const digits = value < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 2 };
  return value.toLocaleString("en", { notation, ...digits });
}

export const FIGURES: { name: string; hint: string; write: (of: TreeFigures) => string }[] = [
  { name: "Expected cost", hint: "of one decision", write: (of) => amount(of.cost) },
  { name: "Tests made", hint: "on average", write: (of) => amount(of.tests) },
  { name: "Depth", hint: "the longest path", write: (of) => amount(of.depth) },
  {
    name: "Balance",
    hint: "shortest ÷ longest",
    write: (of) => `${Math.round(of.balance * 100)}%`,
  },
];
