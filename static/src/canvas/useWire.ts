import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import { cornerAt } from "./adding";
import { contains } from "./geometry";
import { useCanvas } from "./state";
import type { Editing, Outlet, Point } from "./types";
import { scene, toCanvas } from "./viewport";

const DRAG_THRESHOLD = 6;

function nodeAt(point: Point): string | undefined {
  return [...scene.boxes].findLast(([, box]) => contains(box, point, 6))?.[0];
}

/** Props for a button to drag onto a node for a link, or into empty space for a child. */
export function useWire(outlet: Outlet, editing: Editing, onPress: () => void) {
  const { source, port } = outlet;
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
    useCanvas.setState({
      wire: { ...outlet, end, target: target === source ? undefined : target },
    });
  }

  function onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
    const { wire } = useCanvas.getState();
    const area = scene.element?.getBoundingClientRect();
    if (!wire || !area || !contains(area, { x, y })) return;
    if (wire.target) editing.connect({ source, port, target: wire.target });
    else if (!nodeAt(wire.end)) editing.add(corner(wire.end), source, port);
  }

  /** A link from a port arrives at the left of a shape, and any other at its top. */
  function corner(end: Point): Point {
    const { newSize } = editing;
    return port ? { x: end.x, y: end.y - newSize.height / 2 } : cornerAt(end, newSize);
  }

  function letGo(handle: Element) {
    useCanvas.setState({ wire: null });
    handle.releasePointerCapture(press.current.pointerId);
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onLostPointerCapture: () => useCanvas.setState({ wire: null }),
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape" && useCanvas.getState().wire) letGo(event.currentTarget);
    },
    onClick(event: MouseEvent) {
      event.stopPropagation();
      const isByKey = event.detail === 0;
      if (isByKey || !press.current.isDrag) onPress();
    },
  };
}
