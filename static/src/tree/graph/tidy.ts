import { stratify, tree } from "d3-hierarchy";
import type { Box, Size } from "../../canvas/types";

const GAP = { siblings: 7, cousins: 11 };
/** Between two levels: the bend of the edges, and then as much as their labels need. */
export const BEND = 24;

export interface Twig extends Size {
  id: string;
  parent: string | null;
  /** The room for the label on the edge that leads here. */
  labelWidth: number;
}

/**
 * A tidy tree that grows to the right, which keeps labels level and suits a wide, low pane.
 * Each level is a column as wide as its widest node. The root's left edge is centred on (0, 0).
 */
export function tidy(twigs: Twig[]): Map<string, Box> {
  const family = stratify<Twig>().parentId(({ parent }) => parent)(twigs);
  const root = tree<Twig>()
    .nodeSize([1, 1])
    .separation(
      (a, b) =>
        (a.data.height + b.data.height) / 2 + (a.parent === b.parent ? GAP.siblings : GAP.cousins),
    )(family);

  const levels = Array.from({ length: root.height + 1 }, () => ({ x: 0, width: 0, label: 0 }));
  const levelAt = (depth: number) => levels[depth] as (typeof levels)[number];
  for (const { depth, data } of root) {
    const level = levelAt(depth);
    level.width = Math.max(level.width, data.width);
    level.label = Math.max(level.label, data.labelWidth);
  }
  levels.reduce((before, level) =>
    Object.assign(level, { x: before.x + before.width + BEND + level.label }),
  );

  const boxes = new Map<string, Box>();
  for (const { depth, x: middle, data } of root) {
    const { x, width } = levelAt(depth);
    boxes.set(data.id, { x, y: Math.round(middle - data.height / 2), width, height: data.height });
  }
  return boxes;
}
