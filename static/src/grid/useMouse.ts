import {
  type MouseEvent,
  type PointerEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { sameCell, selectionOf, single } from "./selection";
import type { Cursor } from "./useCursor";
import type { Viewport } from "./useViewport";

/** How often a pointer held beyond the edge scrolls further, in milliseconds. */
const SCROLL_EVERY = 50;

/** The cell or header an event is on, unless it is on a control drawn inside one. */
function cellElement({ target, currentTarget }: MouseEvent): Element | null {
  const isOurs = target instanceof Element && currentTarget.contains(target);
  return isOurs && !target.closest("button, input, a") ? target.closest("[data-cell]") : null;
}

/**
 * Selecting by mouse and touch. These are mouse events on purpose: a tap sends them and a finger
 * that scrolls does not.
 */
export function useMouse(cursor: Cursor, viewport: Viewport) {
  const { active, corner } = cursor.selection;
  const [isDragging, setDragging] = useState(false);
  const isTouch = useRef(false);

  const extendTo = useEffectEvent((point: globalThis.MouseEvent) => {
    const cell = viewport.cellAt(point);
    if (!sameCell(cell, corner)) cursor.select({ active, corner: cell }, cell);
  });

  useEffect(() => {
    if (!isDragging) return;
    let point: globalThis.MouseEvent | undefined;
    const listening = new AbortController();
    const timer = setInterval(() => point && extendTo(point), SCROLL_EVERY);
    const follow = (event: globalThis.MouseEvent) => {
      point = event;
      extendTo(event);
    };
    window.addEventListener("mousemove", follow, listening);
    window.addEventListener("mouseup", () => setDragging(false), listening);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [isDragging]);

  return {
    onPointerDown(event: PointerEvent) {
      isTouch.current = event.pointerType !== "mouse";
    },

    onMouseDown(event: MouseEvent) {
      const element = cellElement(event);
      if (!element || event.button !== 0) return;
      event.preventDefault();
      const hadFocus = document.activeElement === cursor.input.current;
      const cell = viewport.cellAt(event);
      cursor.focus();
      if (element.role === "columnheader") {
        const bottom = Math.max(0, cursor.shape.rows - 1);
        cursor.select(selectionOf({ top: 0, bottom, left: cell.column, right: cell.column }));
      } else if (isTouch.current && hadFocus && sameCell(cell, active)) {
        cursor.amend();
        cursor.input.current?.select();
      } else {
        cursor.select(event.shiftKey ? { active, corner: cell } : single(cell));
        setDragging(!isTouch.current);
      }
    },

    onDoubleClick(event: MouseEvent) {
      if (cellElement(event)?.role === "gridcell" && cursor.mode === "idle") cursor.amend();
    },
  };
}
