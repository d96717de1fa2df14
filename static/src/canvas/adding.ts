import { centre, clearPlace } from "./geometry";
import type { Editing, Point, Size } from "./types";
import { scene } from "./viewport";

const CHILD_GAP = 72;

/** The corner of a new shape whose heading is under `point`. */
export function cornerAt({ x, y }: Point, { width }: Size): Point {
  return { x: Math.round(x - width / 2), y: Math.round(y - 16) };
}

export function clearCornerAt(point: Point, size: Size): Point {
  return clearPlace({ ...size, ...cornerAt(point, size) }, [...scene.boxes.values()]);
}

export function addChild(editing: Editing, parent: string): void {
  const box = scene.boxes.get(parent);
  if (!box) return;
  const below = { x: centre(box).x, y: box.y + box.height + CHILD_GAP + 16 };
  if (editing.addChild) editing.addChild(parent);
  else editing.add(clearCornerAt(below, editing.newSize), parent);
}
