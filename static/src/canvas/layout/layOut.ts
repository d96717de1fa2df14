import { toast } from "../../ui/Toasts";
import { bounds } from "../geometry";
import { savePlaces } from "../moving";
import { useCanvas } from "../state";
import type { Arrange, Link, Placed, Shape } from "../types";
import { boxesOf, fit, scene } from "../viewport";
import type { Sketch } from "./arrange";

const MARGIN = 80;

function arrangeInWorker(sketch: Sketch): Promise<Placed[]> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Placed[]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(sketch);
  }).finally(() => worker.terminate());
}

/** Lays shapes out, below whatever else is drawn. "settle" is for those with no place yet. */
export async function layOut(
  shapes: readonly Shape[],
  allLinks: readonly Link[],
  kind: "move" | "settle",
  arrange?: Arrange,
): Promise<void> {
  if (shapes.length === 0 || useCanvas.getState().isLayingOut) return;
  useCanvas.setState({ isLayingOut: true });
  const ids = new Set(shapes.map(({ id }) => id));
  const links = allLinks.filter(({ source, target }) => ids.has(source) && ids.has(target));
  const sizes = shapes.map(({ id, width, height }) => ({ id, width, height }));
  const arranged =
    arrange?.(shapes, links) ??
    (await arrangeInWorker({ shapes: sizes, links }).catch(() => {
      toast("This graph could not be laid out, so its nodes are in rows.", { tone: "warning" });
      return inRows(sizes);
    }));
  const others = boxesOf([...scene.boxes.keys()].filter((id) => !ids.has(id)));
  const rest = others.length > 0 ? bounds(others) : { x: 0, y: 0, height: -MARGIN };
  const top = rest.y + rest.height + MARGIN;
  const boxes = arranged.map((box) => ({ ...box, x: box.x + rest.x, y: box.y + top }));
  void savePlaces(new Map(boxes.map((box) => [box.id, box])), kind);
  useCanvas.setState({ isLayingOut: false });
  fit([...others, ...boxes]);
}

/** dagre recurses along chains, and runs out of stack on very long ones. */
function inRows(shapes: Sketch["shapes"]): Placed[] {
  const columns = Math.ceil(Math.sqrt(shapes.length));
  const width = Math.max(...shapes.map((shape) => shape.width)) + MARGIN;
  const height = Math.max(...shapes.map((shape) => shape.height)) + MARGIN;
  return shapes.map((shape, i) => ({
    ...shape,
    x: (i % columns) * width,
    y: Math.floor(i / columns) * height,
  }));
}
