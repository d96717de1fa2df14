import { ViewportPortal } from "@xyflow/react";
import { memo } from "react";
import { centre } from "../../canvas/geometry";
import type { Box } from "../../canvas/types";
import { edgePath } from "./edgePath";
import { useFlash } from "./flash";
import { BEND } from "./tidy";
import "./TreeEdges.css";

const THICKNESS = { least: 1.25, most: 10 };

export interface Edge {
  id: string;
  from: Box;
  to: Box;
  label: string;
  /** How much of all the traffic goes this way, from 0 to 1. With none, the edge is dashed. */
  share: number;
  isLit: boolean;
  changedAt?: number;
}

/** Every edge of a tree that grows to the right, in one picture under the nodes. */
export function TreeEdges({ edges }: { edges: readonly Edge[] }) {
  // Siblings overlap as they leave their parent, so the lit one goes on top.
  const ordered = edges.toSorted((a, b) => Number(a.isLit) - Number(b.isLit));
  const drawn = ordered.map(({ from, to, ...edge }) => ({
    ...edge,
    x0: from.x + from.width,
    y0: centre(from).y,
    x1: to.x,
    y1: centre(to).y,
  }));
  return (
    <ViewportPortal>
      <svg className="tree-edges" aria-hidden>
        {drawn.map((edge) => (
          <Line key={edge.id} {...edge} />
        ))}
      </svg>
      {drawn.map((edge) => edge.label && <Label key={edge.id} {...edge} />)}
    </ViewportPortal>
  );
}

type Drawn = Omit<Edge, "from" | "to"> & Record<"x0" | "y0" | "x1" | "y1", number>;

const Line = memo(function Line({ x0, y0, x1, y1, share, isLit, changedAt }: Drawn) {
  return (
    <path
      ref={useFlash<SVGPathElement>(changedAt, { stroke: "var(--flash)" })}
      d={edgePath({ x: x0, y: y0 }, { x: x1, y: y1 })}
      strokeWidth={THICKNESS.least + share * (THICKNESS.most - THICKNESS.least)}
      data-unused={share === 0 || undefined}
      data-lit={isLit || undefined}
    />
  );
});

const Label = memo(function Label({ x0, x1, y1, label, isLit }: Drawn) {
  return (
    <span
      className="tree-edge-label truncate"
      style={{ left: x1 - 4, top: y1, maxWidth: x1 - x0 - BEND }}
      data-lit={isLit || undefined}
      aria-hidden
    >
      {label}
    </span>
  );
});
