import { overlaps } from "../canvas/geometry";
import type { Arrange, Box, Outlet, Point, Routing } from "../canvas/types";
import { edgePath } from "../tree/graph/edgePath";
import { BEND, type Twig, tidy } from "../tree/graph/tidy";
import { HEADING } from "./cards";

/** Between a step and the next. */
export const GAP = BEND + 12;
const HEAD = { length: 7, half: 4.5 };
/** Holds the root and any stray steps together. No step has this id. */
const TOP = "*";
/** In a larger tree, a step centred on its children would be screens away from all of them. */
const MOST_CENTRED = 60;

/** The learned trees' layout. Where branches rejoin, a step stands with its deepest parent. */
export const arrange: Arrange = (shapes, links) => {
  const leaving = Map.groupBy(links, ({ source }) => source);
  const waiting = new Map(shapes.map(({ id }) => [id, 0]));
  for (const { target } of links) waiting.set(target, (waiting.get(target) ?? 0) + 1);
  const order = shapes.filter(({ id }) => !waiting.get(id)).map(({ id }) => ({ id, parent: TOP }));
  // Breadth first, so the last parent to reach a step is its deepest.
  for (const { id } of order) {
    for (const { target } of leaving.get(id) ?? []) {
      const left = (waiting.get(target) ?? 0) - 1;
      waiting.set(target, left);
      if (left === 0) order.push({ id: target, parent: id });
    }
  }
  const sizes = new Map(shapes.map((shape) => [shape.id, shape]));
  const twigs = [{ id: TOP, parent: null }, ...order].map(({ id, parent }) => {
    const { width = 0, height = 0 } = sizes.get(id) ?? {};
    return { id, parent, width, height: height + 10, labelWidth: GAP - BEND };
  });
  const boxes = tidy(twigs);
  if (shapes.length > MOST_CENTRED) hangFromTop(twigs, boxes);
  boxes.delete(TOP);
  const top = Math.min(...Array.from(boxes.values(), ({ y }) => y));
  return Array.from(boxes, ([id, box]) => ({ ...box, id, x: box.x - GAP, y: box.y - top }));
};

/** Puts each step level with its first child. Parents come before their children in `twigs`. */
function hangFromTop(twigs: Twig[], boxes: Map<string, Box>): void {
  const bands = new Map<string | null, number>();
  for (const { id, parent, height } of twigs.toReversed()) {
    const band = Math.max(bands.get(id) ?? 0, height + 6);
    bands.set(id, band).set(parent, (bands.get(parent) ?? 0) + band);
  }
  const free = new Map<string | null, number>();
  for (const { id, parent } of twigs) {
    const y = free.get(parent) ?? 0;
    free.set(id, y).set(parent, y + (bands.get(id) ?? 0));
    boxes.set(id, { ...(boxes.get(id) as Box), y });
  }
}

function stretch(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y: y - 3, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) + 6 };
}

/** To a step that is not to the right: out, back along a lane under `bottom`, and in. */
function wayBack(start: Point, end: Point, bottom: number): string {
  // With room between the two steps, the lane passes there instead.
  const isFarApart = Math.abs(end.y - start.y) > 3 * HEADING;
  const lane = isFarApart ? (start.y + end.y) / 2 : bottom + HEADING / 2;
  const [right, left] = [start.x + BEND, end.x - BEND];
  const out = `M${start.x} ${start.y}C${right} ${start.y} ${right} ${lane} ${start.x} ${lane}`;
  return `${out}H${end.x}C${left} ${lane} ${left} ${end.y} ${end.x} ${end.y}`;
}

function ends(from: Box, to: Box, { drop = 0 }: Outlet): [Point, Point] {
  return [
    { x: from.x + from.width, y: from.y + drop },
    { x: to.x - HEAD.length, y: to.y + Math.min(to.height, HEADING) / 2 },
  ];
}

/** Branches leave their port, and bend where they will pass behind the fewest steps. */
export const ROUTING: Routing = {
  bend(from, to, obstacles, outlet) {
    const [start, end] = ends(from, to, outlet);
    const span = stretch(start, end);
    const near = obstacles.filter((box) => box !== from && box !== to && overlaps(box, span));
    const last = end.x - start.x - BEND;
    const runs = [0, last, ...near.map((box) => box.x + box.width + 4 - start.x)];
    const hits = (run: number) => {
      const [top, bottom] = [
        { ...start, x: start.x + run },
        { ...end, x: start.x + run + BEND },
      ];
      const parts = [stretch(start, top), stretch(top, bottom), stretch(bottom, end)];
      return near.filter((box) => parts.some((part) => overlaps(box, part))).length;
    };
    return runs
      .filter((run) => run >= 0 && run <= last)
      .reduce((best, run) => (hits(run) < hits(best) ? run : best), 0);
  },
  arrow(from, to, bend, outlet) {
    const [start, end] = ends(from, to, outlet);
    const isBackward = end.x - start.x < BEND / 3;
    return {
      line: isBackward
        ? wayBack(start, end, Math.max(from.y + from.height, to.y + to.height))
        : edgePath(start, end, bend),
      head: `M${end.x} ${end.y - HEAD.half}l${HEAD.length} ${HEAD.half}l${-HEAD.length} ${HEAD.half}Z`,
    };
  },
};
