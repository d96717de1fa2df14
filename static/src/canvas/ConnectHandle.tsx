import { ArrowDown } from "lucide-react";
import { type PointerEvent, useRef } from "react";
import { addChild, cornerAt } from "./adding";
import { contains } from "./geometry";
import { useCanvas } from "./state";
import type { Editing, Point } from "./types";
import { scene, toCanvas } from "./viewport";

const DRAG_THRESHOLD = 6;

function nodeAt(point: Point): string | undefined {
  return [...scene.boxes].findLast(([, box]) => contains(box, point, 6))?.[0];
}

/** Drag it onto a node for an arc, or into empty space for a child. A press adds a child below. */
export function ConnectHandle({ source, editing }: { source: string; editing: Editing }) {
  const press = useRef({ x: 0, y: 0, pointerId: 0, isDrag: false });

  function onPointerDown({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
    currentTarget.setPointerCapture(pointerId);
    press.current = { x: clientX, y: clientY, pointerId, isDrag: false };
  }

  function onPointerMove({ currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent) {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    press.current.isDrag ||= Math.hypot(x - press.current.x, y - press.current.y) > DRAG_THRESHOLD;
    if (!press.current.isDrag) return;
    const end = toCanvas({ x, y });
    const target = nodeAt(end);
    useCanvas.setState({ wire: { source, end, target: target === source ? undefined : target } });
  }

  function onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
    const { wire } = useCanvas.getState();
    const area = scene.element?.getBoundingClientRect();
    if (!wire || !area || !contains(area, { x, y })) return;
    if (wire.target) editing.connect({ source, target: wire.target });
    else if (!nodeAt(wire.end)) editing.add(cornerAt(wire.end, editing.newSize), source);
  }

  function letGo(handle: Element) {
    useCanvas.setState({ wire: null });
    handle.releasePointerCapture(press.current.pointerId);
  }

  return (
    <button
      type="button"
      className="connect-handle nodrag"
      tabIndex={-1}
      aria-label="Drag to draw an arc"
      title="Drag to another node for an arc, or to empty space for a child"
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onLostPointerCapture={() => useCanvas.setState({ wire: null })}
      onKeyDown={(event) =>
        event.key === "Escape" && useCanvas.getState().wire && letGo(event.currentTarget)
      }
      onClick={(event) => {
        event.stopPropagation();
        if (!press.current.isDrag) addChild(editing, source);
      }}
    >
      <ArrowDown size={12} strokeWidth={2.5} aria-hidden />
    </button>
  );
}
