import { type ReactNode, useEffect, useState } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { Splitter } from "../ui/Splitter";
import { bounds } from "./geometry";
import { useCanvas } from "./state";
import { fitsInView, keepInView, roomBelow, scene } from "./viewport";
import "./Dock.css";

const MIN_HEIGHT = 120;
const MOST_OF_WINDOW = 0.7;
const DOUBLE_CLICK_MS = 300;
/** The toolbar rides up with the dock. */
const TOOLBAR_ROOM = 78;

const useDock = create(persist(() => ({ height: 210 }), { name: "hunchwork-dock" }));

interface DockProps {
  label: string;
  /** The shape to show details of, or null to close. */
  id: string | null;
  children: (id: string) => ReactNode;
}

/**
 * A resizable panel under the canvas. It never opens or closes during a drag or naming, and where it would
 * cover something it waits out a possible double-click, then pans to keep the graph in view, or
 * failing that its own shape.
 */
export function Dock({ label, id, children }: DockProps) {
  const max = Math.round(innerHeight * MOST_OF_WINDOW);
  const height = Math.min(useDock().height, max);
  const isBusy = useCanvas((canvas) => canvas.isPressed || canvas.naming !== null);
  const [shown, setShown] = useState(id);
  const isOpen = shown !== null;

  useEffect(() => {
    if (isBusy) return;
    const box = id && scene.boxes.get(id);
    const coversNothing = () =>
      roomBelow(bounds([...scene.boxes.values()])) > height + TOOLBAR_ROOM;
    if (isOpen || !box || coversNothing()) return setShown(id);
    const timer = setTimeout(() => setShown(id), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [id, isOpen, isBusy, height]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: only opening can cover a shape
  useEffect(() => {
    const box = shown && scene.boxes.get(shown);
    if (!box) return;
    const whole = bounds([...scene.boxes.values()]);
    const kept = fitsInView(whole) ? whole : box;
    if (roomBelow(kept) < TOOLBAR_ROOM) keepInView(kept);
  }, [isOpen]);

  if (!isOpen) return null;
  return (
    <>
      <Splitter
        label={`Resize ${label.toLowerCase()}`}
        panel="bottom"
        size={height}
        min={MIN_HEIGHT}
        max={max}
        onChange={(height) => useDock.setState({ height })}
      />
      <div className="dock" style={{ height }}>
        {children(id ?? shown)}
      </div>
    </>
  );
}
