import type { Node, NodeChangeset } from "@xyflow/react";
import { useMemo, useRef } from "react";
import { select, useEditor } from "../editor/state";
import { hold, savePlaces } from "./moving";
import { useCanvas } from "./state";
import type { Box, Shape } from "./types";

export const NOTE = "note";
const NO_DATA = {};

interface Drawn {
  node: Node;
  box: Box;
}

function isSameBox(a: Box, b: Box): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function flowNode({ id, type, label }: Shape, box: Box, selected: boolean): Node {
  const { x, y, width, height } = box;
  return {
    id,
    type,
    selected,
    width,
    height: type === NOTE ? undefined : height,
    ariaLabel: label,
    position: { x, y },
    data: NO_DATA,
    // Without these two, React Flow draws every node once just to measure it.
    measured: { width, height },
    handles: [],
  };
}

/** The placed shapes, as React Flow nodes and as boxes. Unchanged ones keep their identity. */
export function useFlowNodes(shapes: readonly Shape[]) {
  const held = useCanvas((canvas) => canvas.held);
  const heights = useCanvas((canvas) => canvas.heights);
  const selection = useEditor((editor) => editor.selection);
  const known = useRef(new Map<string, Drawn>());
  return useMemo(() => {
    const chosen = new Set(selection);
    const drawn = new Map<string, Drawn>();
    const boxes = new Map<string, Box>();
    for (const shape of shapes) {
      const { id, width, label } = shape;
      const place = held.get(id) ?? shape.place;
      if (!place) continue;
      const old = known.current.get(id);
      const now = { x: place.x, y: place.y, width, height: heights.get(id) ?? shape.height };
      const box = old && isSameBox(old.box, now) ? old.box : now;
      const selected = chosen.has(id);
      const isSame =
        old?.box === box && old.node.selected === selected && old.node.ariaLabel === label;
      drawn.set(id, isSame ? old : { box, node: flowNode(shape, box, selected) });
      boxes.set(id, box);
    }
    known.current = drawn;
    return { nodes: Array.from(drawn.values(), ({ node }) => node), boxes };
  }, [shapes, held, heights, selection]);
}

export function onNodesChange(changes: NodeChangeset): void {
  const moves = changes.getByType("position");
  const places = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position]] : [])));
  if (moves.some(({ dragging }) => dragging)) hold(places);
  else if (places.size > 0) void savePlaces(places);

  const picks = changes.getByType("select");
  if (picks.length === 0) return;
  const selection = new Set(useEditor.getState().selection);
  for (const { id, selected } of picks) selection[selected ? "add" : "delete"](id);
  select(...selection);
}
