import { create } from "zustand";
import { select, useEditor } from "../editor/state";
import type { Link, Outlet, Point } from "./types";

export interface Naming {
  id: string;
  /** Set for something just added, so that adding and naming it are one undo step. */
  gesture?: string;
  /** Text that was refused, to be corrected, and why. */
  refused?: { text: string; message: string };
}

interface CanvasState {
  /** Places that are ahead of the document: being dragged, or on their way to the server. */
  held: ReadonlyMap<string, Point>;
  /** The heights of shapes that grow with their text. */
  heights: ReadonlyMap<string, number>;
  selectedLinks: readonly Link[];
  naming: Naming | null;
  /** The arc being dragged out of a node. */
  wire: (Outlet & { end: Point; target?: string }) | null;
  /** Arcs to light up because they would form a loop. One of them does not exist. */
  loop: { links: Link[]; message: string } | null;
  /** The open node search. With a `source`, picking a node draws an arc to it. */
  finder: Partial<Outlet> | null;
  /** The open context menu: where on the screen, and the element that it is about. */
  menu: (Point & { element: Element }) | null;
  /** So many nodes are in view that each is drawn in its compact form. */
  isCrowded: boolean;
  isPressed: boolean;
  isPanTool: boolean;
  isLayingOut: boolean;
}

/** The gestures under way on the canvas. One canvas is on screen at a time. */
export const useCanvas = create<CanvasState>(() => ({
  held: new Map(),
  heights: new Map(),
  selectedLinks: [],
  naming: null,
  wire: null,
  loop: null,
  finder: null,
  menu: null,
  isCrowded: false,
  isPressed: false,
  isPanTool: false,
  isLayingOut: false,
}));

export function linkId({ source, target, port }: Link): string {
  return JSON.stringify([source, target, port]);
}

export function selectOnly(ids: readonly string[], selectedLinks: readonly Link[] = []): void {
  select(...ids);
  useCanvas.setState({ selectedLinks });
}

export function useIsOnlySelected(id: string): boolean {
  return useEditor(({ selection }) => selection.length === 1 && selection[0] === id);
}

/** Lights the arcs between `ids`, which end where they start. */
export function showLoop(ids: readonly string[], message: string): void {
  const links = ids.slice(1).map((target, i) => ({ source: ids[i] as string, target }));
  useCanvas.setState({ loop: { links, message } });
}
