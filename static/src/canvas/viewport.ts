import type { ReactFlowInstance, Viewport } from "@xyflow/react";
import { bounds, centre, contains, overlaps } from "./geometry";
import { useCanvas } from "./state";
import type { Box, Point, Size } from "./types";

export const MIN_ZOOM = 0.02;
export const MAX_ZOOM = 2.5;
const READABLE_ZOOM = 0.7;
const FAINTEST_ZOOM = 0.35;
/** Room left for what floats over the canvas, and how far fitting may enlarge the graph. */
const FRAMES = {
  roomy: { top: 52, side: 24, bottom: 78, maxZoom: 1.15 },
  tight: { top: 10, side: 14, bottom: 10, maxZoom: 1.15 },
  stage: { top: 76, side: 36, bottom: 56, maxZoom: MAX_ZOOM },
};
const GLIDE_MS = 220;
/** With more nodes in view they turn compact; they turn back at the lower count. */
const CROWD = { from: 130, until: 115 };

/** The canvas on screen, for code outside it. */
export const scene = {
  flow: null as ReactFlowInstance | null,
  element: null as HTMLElement | null,
  boxes: new Map() as ReadonlyMap<string, Box>,
  /** Where the mouse is on the screen, while it is over the canvas. */
  pointer: null as Point | null,
};

/** Where the glide under way will end, so that a second request builds on the first. */
let aim = { viewport: { x: 0, y: 0, zoom: 1 }, until: 0 };

function current(): Viewport {
  return performance.now() < aim.until || !scene.flow ? aim.viewport : scene.flow.getViewport();
}

function glide(viewport: Viewport, isInstant = false): void {
  const isStill = isInstant || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const duration = isStill || useCanvas.getState().isCrowded ? 0 : GLIDE_MS;
  aim = { viewport, until: performance.now() + duration };
  void scene.flow?.setViewport(viewport, { duration, interpolate: "linear" });
}

function screenSize(): Size {
  return { width: scene.element?.clientWidth ?? 0, height: scene.element?.clientHeight ?? 0 };
}

function frame() {
  const { stage, tight } = scene.element?.dataset ?? {};
  if (stage) return FRAMES.stage;
  return tight ? FRAMES.tight : FRAMES.roomy;
}

function clearArea(): Box {
  const { width, height } = screenSize();
  const { top, side, bottom } = frame();
  return { x: side, y: top, width: width - 2 * side, height: height - top - bottom };
}

export function boxesOf(ids: Iterable<string>): Box[] {
  return [...ids].flatMap((id) => scene.boxes.get(id) ?? []);
}

/** The viewport that centres `boxes`, as large as fits. */
export function framing(boxes = [...scene.boxes.values()], maxZoom = frame().maxZoom): Viewport {
  if (boxes.length === 0) return { x: 0, y: 0, zoom: 1 };
  const [area, box] = [clearArea(), bounds(boxes)];
  const fitting = Math.min(area.width / box.width, area.height / box.height, maxZoom);
  const zoom = Math.max(MIN_ZOOM, fitting);
  const [to, from] = [centre(area), centre(box)];
  return { x: Math.round(to.x - from.x * zoom), y: Math.round(to.y - from.y * zoom), zoom };
}

/** The whole graph, or if that would be too small to make out, the part that starts at `home`. */
export function openingView(home?: string): Viewport {
  const [whole, box] = [framing(), scene.boxes.get(home ?? "")];
  if (!box || whole.zoom >= FAINTEST_ZOOM) return whole;
  const [area, zoom] = [clearArea(), READABLE_ZOOM];
  const above = (box.y - bounds([...scene.boxes.values()]).y) * zoom;
  const top = area.y + Math.min(above + 20, area.height / 2);
  return { x: Math.round(area.x - box.x * zoom), y: Math.round(top - box.y * zoom), zoom };
}

export function fit(boxes?: Box[]): void {
  glide(framing(boxes));
}

export function isReadable(): boolean {
  return current().zoom >= READABLE_ZOOM;
}

/** Pans and zooms until these nodes and notes can be read. Does nothing if they already can. */
export function reveal(ids: readonly string[]): void {
  revealBoxes(boxesOf(ids));
}

export function revealBoxes(boxes: Box[], isInstant = false): void {
  if (boxes.length === 0) return;
  const framed = framing(boxes, isReadable() ? current().zoom : 1);
  if (framed.zoom === current().zoom) keepInView(bounds(boxes), isInstant);
  else glide(framed, isInstant);
}

export function fitsInView(box: Box): boolean {
  const [{ zoom }, area] = [current(), clearArea()];
  return box.width * zoom <= area.width && box.height * zoom <= area.height;
}

export function isInView(box: Box): boolean {
  const view = inView(current());
  return contains(view, box) && contains(view, { x: box.x + box.width, y: box.y + box.height });
}

/** Pans as little as will bring a box into the clear. */
export function keepInView(box: Box, isInstant = false): void {
  const { x, y, zoom } = current();
  const area = clearArea();
  const shift = (start: number, length: number, from: number, room: number) =>
    Math.round(Math.max(from - start, Math.min(0, from + room - start - length)));
  const dx = shift(x + box.x * zoom, box.width * zoom, area.x, area.width);
  const dy = shift(y + box.y * zoom, box.height * zoom, area.y, area.height);
  if (dx || dy) glide({ x: x + dx, y: y + dy, zoom }, isInstant);
}

/** How many pixels of canvas lie below a box. */
export function roomBelow(box: Box): number {
  const { y, zoom } = current();
  return screenSize().height - y - (box.y + box.height) * zoom;
}

export function zoomBy(factor: number): void {
  zoomTo(current().zoom * factor);
}

export function zoomTo(wanted: number): void {
  const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, wanted));
  const { width, height } = screenSize();
  const { x, y } = centre(inView(current()));
  glide({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom });
}

export function panBy(dx: number, dy: number): void {
  const { x, y, zoom } = current();
  glide({ x: x + dx, y: y + dy, zoom });
}

function inView({ x, y, zoom }: Viewport, { width, height } = screenSize()): Box {
  return { x: -x / zoom, y: -y / zoom, width: width / zoom, height: height / zoom };
}

export function toCanvas(screen: Point): Point {
  const { x, y } = scene.flow?.screenToFlowPosition(screen) ?? screen;
  return { x: Math.round(x), y: Math.round(y) };
}

/** Where a new thing should go: where the menu was opened, under the mouse, or in the middle. */
export function spot(): Point {
  const screen = useCanvas.getState().menu ?? scene.pointer;
  return screen ? toCanvas(screen) : centre(inView(current()));
}

export function updateCrowding(viewport: Viewport, size?: Size): void {
  const was = useCanvas.getState().isCrowded;
  let shown = 0;
  if (viewport.zoom < READABLE_ZOOM) {
    const view = inView(viewport, size);
    for (const box of scene.boxes.values()) if (overlaps(box, view)) shown++;
  }
  const isCrowded = shown > (was ? CROWD.until : CROWD.from);
  if (isCrowded !== was) useCanvas.setState({ isCrowded });
}

/** Gives the keyboard to a shape, or to the canvas if that shape is not drawn. */
export function focusShape(id?: string): void {
  const selector = `.react-flow__node[data-id="${CSS.escape(id ?? "")}"]`;
  const element = scene.element?.querySelector<HTMLElement>(selector) ?? scene.element;
  element?.focus({ preventScroll: true });
}
