import type { Arrangement } from "../../connection/protocol";
import { BLANK, cardOf } from "../cards";
import { arrange } from "../layout";
import { STEP } from "../useDrawing";

/** Gives each step its place now, so that the layout is part of the same undo step. */
export function laidOut(arrangement: Arrangement): Arrangement {
  const shapes = arrangement.steps.map(({ origin }, position) => {
    const { label, width, height } = cardOf(origin) ?? BLANK;
    return { id: String(position), type: STEP, label, width, height };
  });
  const links = arrangement.steps.flatMap(({ exits }, position) =>
    Object.values(exits).map((end) => ({ source: String(position), target: String(end) })),
  );
  const places = new Map(arrange(shapes, links).map((box) => [Number(box.id), box]));
  const steps = arrangement.steps.map((step, position): typeof step => {
    const box = places.get(position);
    return { ...step, place: box ? [box.x, box.y] : null };
  });
  return { ...arrangement, steps };
}
