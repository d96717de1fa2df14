import { Graph, layout } from "@dagrejs/dagre";
import { bounds } from "../geometry";
import type { Box, Link, Placed, Size } from "../types";

export interface Sketch {
  shapes: (Size & { id: string })[];
  links: readonly Link[];
}

const GAP = { across: 28, down: 60, withinRank: 36 };
/** The best ranker takes 10 s on 1,000 nodes. */
const MOST_FOR_BEST_RANKS = 300;
/** The shape of a screen, and the width that is legible on one without wrapping. */
const ASPECT = 1.5;
const LEGIBLE_WIDTH = 1200;

/** Places a graph with every parent above its children. */
export function arrange({ shapes, links }: Sketch): Placed[] {
  const graph = new Graph();
  const ranker = shapes.length > MOST_FOR_BEST_RANKS ? "tight-tree" : "network-simplex";
  graph.setGraph({ ranker, nodesep: GAP.across, ranksep: GAP.down, edgesep: 8 });
  // By position, because an id such as "constructor" would trip the library's plain objects.
  const keys = new Map(shapes.map(({ id }, i) => [id, `n${i}`]));
  const key = (id: string) => keys.get(id) as string;
  for (const { id, width, height } of shapes) graph.setNode(key(id), { width, height });
  for (const { source, target } of links) graph.setEdge(key(source), key(target), {});
  layout(graph);

  const ranks = new Map<number, Placed[]>();
  const placed = shapes.map((shape) => {
    const { x, y } = graph.node(key(shape.id));
    const box = { ...shape, x: x - shape.width / 2, y: y - shape.height / 2 };
    if (!ranks.get(y)?.push(box)) ranks.set(y, [box]);
    return box;
  });
  const whole = bounds(placed);
  if (whole.width <= LEGIBLE_WIDTH) return placed;
  const ordered = [...ranks].sort(([a], [b]) => a - b).map(([, rank]) => rank);
  for (const rank of ordered) rank.sort((a, b) => a.x - b.x);
  return foldToScreen(ordered, whole);
}

/** Layered drawings come out very wide. Tries narrower ones, and keeps the largest on a screen. */
function foldToScreen(ranks: Placed[][], whole: Box): Placed[] {
  let best = { boxes: ranks.flat(), extent: Infinity };
  for (let width = whole.width; width >= LEGIBLE_WIDTH; width *= 0.92) {
    const boxes = fold(ranks, whole, width);
    const box = bounds(boxes);
    const extent = Math.max(box.width, box.height * ASPECT);
    if (extent < best.extent) best = { boxes, extent };
  }
  return best.boxes;
}

/** Squeezes the drawing to `width`, dealing each rank that does not fit into several rows. */
function fold(ranks: Placed[][], whole: Box, width: number): Placed[] {
  const folded: Placed[] = [];
  let y = 0;
  for (const rank of ranks) {
    const needed = rank.reduce((sum, box) => sum + box.width + GAP.across, -GAP.across);
    const rows = Math.ceil(needed / width);
    for (let i = 0; i < rows; i++) {
      const row = rank
        .filter((_, position) => position % rows === i)
        .map((box) => {
          const share = (box.x - whole.x) / (whole.width - box.width);
          return { ...box, x: share * (width - box.width), y };
        });
      folded.push(...spread(row, width));
      y += Math.max(...row.map((box) => box.height)) + (i < rows - 1 ? GAP.withinRank : GAP.down);
    }
  }
  return folded;
}

/** Moves a row's boxes apart, in order and as little as possible, by pooling those that touch. */
function spread(row: Placed[], width: number): Placed[] {
  const runs: { boxes: Placed[]; x: number; length: number }[] = [];
  const within = (x: number, length: number) =>
    Math.max(0, Math.min(x, width + GAP.across - length));
  for (const box of row) {
    let run = { boxes: [box], x: box.x, length: box.width + GAP.across };
    for (let last = runs.at(-1); last && last.x + last.length > run.x; last = runs.at(-1)) {
      runs.pop();
      const boxes = [...last.boxes, ...run.boxes];
      const x = last.x + ((run.x - last.length - last.x) * run.boxes.length) / boxes.length;
      const length = last.length + run.length;
      run = { boxes, x: within(x, length), length };
    }
    runs.push(run);
  }
  return runs.flatMap(({ boxes, x }) =>
    boxes.map((box) => {
      const moved = { ...box, x };
      x += box.width + GAP.across;
      return moved;
    }),
  );
}
