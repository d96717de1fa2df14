import { type Action, type EditOptions, edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { selectOnly, useCanvas } from "./state";
import type { Box, Point } from "./types";
import { revealBoxes, scene } from "./viewport";

export type Places = ReadonlyMap<string, Point>;

/** Arrow keys pressed closer together than this are one undo step. */
const NUDGE_PAUSE_MS = 700;

export function hold(places: Places): void {
  useCanvas.setState(({ held }) => ({ held: new Map([...held, ...places]) }));
}

/** Shows shapes at `places` until the server has answered the edit that puts them there. */
async function editHolding(places: Places, action: Action, options?: EditOptions): Promise<void> {
  hold(places);
  await edit(action, options);
  useCanvas.setState(({ held }) => ({
    held: new Map([...held].filter(([id, place]) => places.get(id) !== place)),
  }));
}

export function savePlaces(
  places: Places,
  kind: "move" | "settle" = "move",
  options?: EditOptions,
): Promise<void> {
  const rounded = [...places].map(([id, { x, y }]) => ({ id, x: Math.round(x), y: Math.round(y) }));
  return editHolding(places, { kind, places: rounded }, options);
}

/** Sends the edit that adds a shape, and meanwhile shows it selected and ready to name. */
export function addShape(id: string, box: Box, action: Action): Promise<void> {
  const gesture = newId();
  revealBoxes([box], true);
  selectOnly([id]);
  useCanvas.setState({ naming: { id, gesture } });
  return editHolding(new Map([[id, box]]), action, { gesture });
}

let nudging = { gesture: "", ids: [] as readonly string[], until: 0 };

export function nudge(ids: readonly string[], dx: number, dy: number): void {
  const now = performance.now();
  const goesOn = now < nudging.until && ids === nudging.ids;
  nudging = { gesture: goesOn ? nudging.gesture : newId(), ids, until: now + NUDGE_PAUSE_MS };
  const places = new Map<string, Point>();
  for (const id of ids) {
    const from = useCanvas.getState().held.get(id) ?? scene.boxes.get(id);
    if (from) places.set(id, { x: from.x + dx, y: from.y + dy });
  }
  void savePlaces(places, "move", { gesture: nudging.gesture, replaceable: true });
}
