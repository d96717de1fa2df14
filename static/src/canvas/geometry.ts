import type { Box, Point } from "./types";

const HEAD_LENGTH = 11;
const HEAD_HALF_WIDTH = 4.5;
/** How far an arc's control point may stand aside to get round other nodes, gentlest first. */
const BENDS = [0, 70, -70, 140, -140, 240, -240, 340, -340];
const SAMPLES = Array.from({ length: 23 }, (_, i) => (i + 1) / 24);

export function centre({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grow({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(box: Box, { x, y }: Point, margin = 0): boolean {
  const isAcross = x > box.x - margin && x < box.x + box.width + margin;
  return isAcross && y > box.y - margin && y < box.y + box.height + margin;
}

export function bounds(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The place for `box` that is clear of `others`: where it is, or the nearest along `axis`. */
export function clearPlace(box: Box, others: readonly Box[], axis: "x" | "y" = "x"): Point {
  for (let step = 0; ; step++) {
    const moved = { ...box, [axis]: box[axis] + Math.ceil(step / 2) * (step % 2 ? 40 : -40) };
    const room = grow(moved, axis === "x" ? 24 : 8);
    if (!others.some((other) => overlaps(room, other))) return { x: moved.x, y: moved.y };
  }
}

/** Where the line from the middle of a box towards a point crosses the box's border. */
function border(box: Box, towards: Point): Point {
  const { x, y } = centre(box);
  const [dx, dy] = [towards.x - x, towards.y - y];
  const share = Math.min(box.width / 2 / Math.abs(dx), box.height / 2 / Math.abs(dy), 1) || 0;
  return { x: x + dx * share, y: y + dy * share };
}

function curve(from: Box, to: Box, bend: number): [Point, Point, Point] {
  const [a, b] = [border(from, centre(to)), border(to, centre(from))];
  const aside = bend / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
  const control = {
    x: (a.x + b.x) / 2 + (b.y - a.y) * aside,
    y: (a.y + b.y) / 2 - (b.x - a.x) * aside,
  };
  return bend ? [border(from, control), control, border(to, control)] : [a, control, b];
}

/** The gentlest bend that passes behind the fewest of `boxes`. */
export function bendAround(from: Box, to: Box, boxes: readonly Box[]): number {
  const reach = grow(bounds([from, to]), 100);
  const near = boxes.filter((box) => box !== from && box !== to && overlaps(box, reach));
  let best = { bend: 0, cost: Infinity };
  for (const bend of BENDS) {
    const [a, c, b] = curve(from, to, bend);
    const points = SAMPLES.map((t) => ({
      x: (1 - t) ** 2 * a.x + 2 * t * (1 - t) * c.x + t ** 2 * b.x,
      y: (1 - t) ** 2 * a.y + 2 * t * (1 - t) * c.y + t ** 2 * b.y,
    }));
    const hits = near.filter((box) => points.some((point) => contains(box, point, 8))).length;
    if (hits === 0) return bend;
    const cost = hits + Math.abs(bend) / 150;
    if (cost < best.cost) best = { bend, cost };
  }
  return best.bend;
}

/** The SVG paths of an arc from border to border, and of its arrowhead. */
export function arrow(from: Box, to: Box, bend = 0): { line: string; head: string } {
  const [start, control, tip] = curve(from, to, bend);
  const angle = Math.atan2(tip.y - control.y, tip.x - control.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const behindTip = (side: number) =>
    at({ x: tip.x - HEAD_LENGTH * cos + side * sin, y: tip.y - HEAD_LENGTH * sin - side * cos });
  return {
    line: `M${at(start)}${bend ? `Q${at(control)} ` : "L"}${behindTip(0)}`,
    head: `M${at(tip)}L${behindTip(HEAD_HALF_WIDTH)}L${behindTip(-HEAD_HALF_WIDTH)}Z`,
  };
}
