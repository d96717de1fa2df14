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
  /** Which way out of the source it takes, where there are several. */
  port?: string;
  /** How far below the top of the source that port is. */
  drop?: number;
  /** What to call it, if not "Arc from A to B". */
  label?: string;
}

/** Where a link starts. */
export type Outlet = Pick<Link, "source" | "port" | "drop">;

export type Placed = Box & { id: string };

/** Places shapes, in a way that suits one kind of graph. */
export type Arrange = (shapes: readonly Shape[], links: readonly Link[]) => Placed[];

/** The course of links. `bend` is a number of its own choosing that steers round `obstacles`. */
export interface Routing {
  bend(from: Box, to: Box, obstacles: readonly Box[], outlet: Outlet): number;
  arrow(from: Box, to: Box, bend: number, outlet: Outlet): { line: string; head: string };
}

/** Links to draw lit or struck out, by `linkId`. */
export type LinkLooks = ReadonlyMap<string, "open" | "blocked" | "taken">;

/** What the drawing gestures mean for one kind of graph. */
export interface Editing {
  /** Adds a node, ready to name, that is drawn before the server has answered. */
  add(place: Point, parent?: string, port?: string): void;
  /** Adds a child in a clear place, if that is not simply below. */
  addChild?(parent: string): void;
  /** Whether links can leave this node, if not all can. */
  canLead?(id: string): boolean;
  /** The tree that is being drawn, if not the network. */
  tree?: string;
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
