import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import "./Splitter.css";

/** For each side the panel can be on: the axis it grows along, which way, and by which keys. */
const SIDES = {
  left: { axis: "clientX", sign: 1, grow: "ArrowRight", shrink: "ArrowLeft" },
  right: { axis: "clientX", sign: -1, grow: "ArrowLeft", shrink: "ArrowRight" },
  top: { axis: "clientY", sign: 1, grow: "ArrowDown", shrink: "ArrowUp" },
  bottom: { axis: "clientY", sign: -1, grow: "ArrowUp", shrink: "ArrowDown" },
} as const;

const STEP = 24;

interface SplitterProps {
  label: string;
  /** Which side of the handle the resized panel is on. */
  panel: keyof typeof SIDES;
  /** The panel's size in pixels. */
  size: number;
  min: number;
  max: number;
  onChange: (size: number) => void;
}

/** The one-pixel line between two panels of a flex or grid layout, which resizes one of them. */
export function Splitter({ label, panel, size, min, max, onChange }: SplitterProps) {
  const { axis, sign, grow, shrink } = SIDES[panel];
  const origin = useRef(0);
  const resize = (to: number) => onChange(Math.round(Math.max(min, Math.min(max, to))));

  function onPointerDown(event: PointerEvent) {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    origin.current = size - sign * event[axis];
  }

  function onPointerMove(event: PointerEvent) {
    if (event.currentTarget.hasPointerCapture(event.pointerId)) {
      resize(origin.current + sign * event[axis]);
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    const to = { [grow]: size + STEP, [shrink]: size - STEP, Home: min, End: max }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    resize(to);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: an <hr> cannot draw the wider grip
    <div
      className="splitter"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={axis === "clientX" ? "vertical" : "horizontal"}
      aria-valuenow={size}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
