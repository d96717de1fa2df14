import type { ActionOdds } from "../connection/protocol";
import { useView } from "../connection/views";
import { percent } from "../ui/format";

/** Every personality's bands and conduct now. */
export function useCast(tree: string | undefined) {
  return useView({ kind: "characters", tree: tree ?? null }, { keepPrevious: true });
}

/** From cool for a scale's lowest band to warm for its highest. */
export function bandColour(index: number, count: number): string {
  const warmth = (100 * index) / (count - 1);
  return `color-mix(in oklch, var(--series-5) ${warmth}%, var(--series-0))`;
}

export const actionName = (action: string | null) => action ?? "no action";

export const shortPercent = (share: number) => percent(share).replace(".0%", "%");

/** "open", or "open 50%, leave 50%". */
export function describeOdds(odds: ActionOdds[]): string {
  const chance = (each: ActionOdds) => (odds.length > 1 ? ` ${shortPercent(each.chance)}` : "");
  return odds.map((each) => actionName(each.action) + chance(each)).join(", ");
}
