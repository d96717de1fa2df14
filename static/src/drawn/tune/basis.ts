import { create } from "zustand";
import { useDocument } from "../../document/store";
import { useRun } from "../../mind/run";

/** Kept outside the panel, so that a visit to another tab does not reset it. */
export const useTuning = create(() => ({ sheet: null as string | null, seed: 0 }));

/** The situations that a tree is measured over: a table's rows, or else sampled ones. */
export function useBasis(tree: string) {
  const { sheet, seed } = useTuning();
  const personality = useRun((run) => run.personality);
  const hasSheet = useDocument((document) => document.sheets.has(sheet ?? ""));
  return { tree, sheet: hasSheet ? sheet : null, personality, seed };
}

export type Basis = ReturnType<typeof useBasis>;
