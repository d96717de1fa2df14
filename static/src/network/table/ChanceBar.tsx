import { type CSSProperties, type PointerEvent, useRef, useState } from "react";
import { clamp } from "../../grid/selection";
import "./ChanceBar.css";

/** How far the pointer must travel, in pixels, before a press becomes a drag. */
const SLACK = 4;

type Move = (value: number) => Promise<unknown>;

interface ChanceBarProps {
  value: number;
  /** Called when a drag starts. It returns what to call each time the bar moves. */
  onGrab?: () => Move;
}

interface Press {
  x: number;
  y: number;
  from: number;
  move?: Move;
  sent?: number;
  settled?: Promise<unknown>;
}

/** A chance as a bar. It moves by as much as the pointer does, so grabbing it changes nothing. */
export function ChanceBar({ value, onGrab }: ChanceBarProps) {
  const press = useRef<Press | null>(null);
  const [dragged, setDragged] = useState<number | null>(null);

  function onPointerDown(event: PointerEvent) {
    if (!onGrab || event.button !== 0 || event.shiftKey) return;
    press.current = { x: event.clientX, y: event.clientY, from: value };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    const now = press.current;
    if (!now || !onGrab) return;
    const across = event.clientX - now.x;
    if (!now.move) {
      const down = Math.abs(event.clientY - now.y);
      if (Math.max(Math.abs(across), down) < SLACK) return;
      // Up or down is the start of a range, which the grid selects.
      if (down > Math.abs(across)) return void release();
      now.move = onGrab();
    }
    const to =
      Math.round(clamp(now.from + across / event.currentTarget.clientWidth, 0, 1) * 100) / 100;
    if (to === now.sent) return;
    now.sent = to;
    now.settled = now.move(to);
    setDragged(to);
  }

  async function release() {
    const settled = press.current?.settled;
    press.current = null;
    await settled;
    if (!press.current) setDragged(null);
  }

  const style = { "--chance": Math.min(dragged ?? value, 1) };
  return (
    <div
      className="chance-bar"
      style={style as CSSProperties}
      aria-hidden
      data-fixed={!onGrab || undefined}
      data-dragging={dragged !== null || undefined}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={release}
      onMouseMove={(event) => press.current && event.stopPropagation()}
    />
  );
}
