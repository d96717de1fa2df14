import type { LucideIcon } from "lucide-react";
import type { Shortcut } from "../editor/shortcuts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** Something drawn on a canvas. Its size is known without drawing it, so it can stay off screen. */
export interface Shape extends Size {
  id: string;
  /** Which of the canvas's `components` draws it. */
  type: string;
  label: string;
  /** Another name that it can be found by. */
  alias?: string;
  /** Missing until it has been laid out. */
  place?: Point;
}

export interface Link {
  source: string;
  target: string;
}

/** Links to draw lit or struck out, by `linkId`. */
export type LinkLooks = ReadonlyMap<string, "open" | "blocked">;

/** What the drawing gestures mean for one kind of graph. */
export interface Editing {
  /** Adds a node, ready to name, that is drawn before the server has answered. */
  add(place: Point, parent?: string): void;
  newSize: Size;
  connect(link: Link): void;
  remove(ids: readonly string[], links: readonly Link[]): Promise<unknown>;
}

/** One thing to do, as offered by a key, a toolbar or a menu. */
export interface Command extends Pick<Shortcut, "keys" | "label"> {
  icon: LucideIcon;
  run: () => void;
  isDisabled?: boolean;
  danger?: boolean;
}
