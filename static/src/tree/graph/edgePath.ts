import type { Point } from "../../canvas/types";
import { BEND } from "./tidy";

/** An edge of a tree that grows to the right: level for `run`, one bend, then level again. */
export function edgePath(from: Point, to: Point, run = 0): string {
  const start = from.x + run;
  const end = Math.min(start + BEND, to.x);
  const middle = (start + end) / 2;
  const bend = `C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}`;
  return `M${from.x} ${from.y}H${start}${bend}H${to.x}`;
}
