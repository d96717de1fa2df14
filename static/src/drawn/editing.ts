import { create } from "zustand";
import { clearPlace } from "../canvas/geometry";
import { addShape } from "../canvas/moving";
import { useCanvas } from "../canvas/state";
import type { Editing, Link, Point } from "../canvas/types";
import { scene } from "../canvas/viewport";
import { type Action, type EditOptions, edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { useDocument } from "../document/store";
import { toast } from "../ui/Toasts";
import { cardOf, HEADING, NEW_SIZE, type Port, ROW } from "./cards";
import { GAP } from "./layout";

/** The room to keep for a step that may turn out to be a decision. */
const DECISION = { width: 130, height: HEADING + 2 * ROW };

/** Steps that the server has not confirmed yet, and the one that And or Or added last. */
export const useNewSteps = create(() => ({ ids: [] as string[], condition: "" }));

async function addStep(id: string, place: Point, action: Action): Promise<void> {
  useNewSteps.setState(({ ids }) => ({ ids: [...ids, id] }));
  await addShape(id, { ...place, ...NEW_SIZE }, action);
  useNewSteps.setState(({ ids }) => ({ ids: ids.filter((other) => other !== id) }));
}

/** The branch that a command means when none was pointed at. Says so if there is none. */
function freePort(step: string): Port | undefined {
  const free = cardOf(step)?.ports.find(({ target }) => !target);
  if (!free) toast("Every branch of this step leads somewhere. Press a port to change one.");
  return free;
}

export function addAtPort(editing: Editing, step: string, port: Port): void {
  const [box, ports] = [scene.boxes.get(step), cardOf(step)?.ports];
  if (!box || !ports) return;
  const isFirst = ports[0] === port;
  const y = box.y + (isFirst ? -HEADING : port.drop - HEADING / 2);
  const wanted = { ...DECISION, x: box.x + box.width + GAP + 12, y };
  editing.add(clearPlace(wanted, [...scene.boxes.values()], "y"), step, port.key);
}

function showLoop(refused: Link, ids: readonly string[], message: string): void {
  const links = ids.slice(1).map((target, i) => {
    const source = ids[i] as string;
    const port = cardOf(source)?.ports.find((each) =>
      source === refused.source ? each.key === refused.port : each.target === target,
    );
    return { source, port: port?.key, drop: port?.drop, target };
  });
  useCanvas.setState({ loop: { links, message } });
}

/** What the canvas's gestures do to a tree. */
export function editingOf(tree: string): Editing {
  const editing: Editing = {
    tree,
    newSize: NEW_SIZE,
    canLead: (id) => !!useDocument.getState().steps.get(id)?.test,

    add(place, step, key) {
      const id = newId();
      const branch = step && key ? { step, key } : null;
      void addStep(id, place, { kind: "add_step", id, tree, branch, ...place });
    },

    addChild(parent) {
      const port = freePort(parent);
      if (port) addAtPort(editing, parent, port);
    },

    async connect({ source, target, port = freePort(source)?.key }) {
      if (!port) return;
      if (useDocument.getState().notes.has(target)) return toast("A branch cannot lead to a note.");
      useCanvas.setState({ loop: null });
      const branch = { step: source, key: port };
      const refusal = await edit({ kind: "lead_branch", branch, target }, { quiet: true });
      if (refusal?.kind === "cycle")
        showLoop({ source, port, target }, refusal.ids, refusal.message);
      else if (refusal) toast(refusal.message, { tone: "danger" });
    },

    remove(ids, links) {
      const branches = links.map(({ source, port = "" }) => ({ step: source, key: port }));
      return edit({ kind: "delete", ids: [...ids], branches });
    },
  };
  return editing;
}

/** Puts a second condition after a decision, moving what lies beyond it aside. */
export function combine(step: string, how: "and" | "or"): void {
  const box = scene.boxes.get(step);
  if (!box) return;
  const [id, spare] = [newId(), newId()];
  const [edge, room] = [box.x + box.width, DECISION.width + GAP];
  const all = Array.from(scene.boxes, ([id, other]) => {
    return { ...other, id, x: other.x + (other.x >= edge ? room : 0) };
  });
  // Clear of the shared branch, which passes below it for And and above it for Or.
  const y = box.y + (how === "and" ? -HEADING : DECISION.height);
  const place = clearPlace({ ...DECISION, x: edge + GAP, y }, all, "y");
  const sparePlace = clearPlace({ ...NEW_SIZE, x: place.x + room, y: box.y + HEADING }, all, "y");
  const places = [
    ...all.filter(({ x }) => x >= edge).map(({ id, x, y }) => ({ id, x, y })),
    { id, ...place },
    { id: spare, ...sparePlace },
  ];
  useNewSteps.setState({ condition: id });
  void addStep(id, place, { kind: "combine", step, how, id, spare, places });
}

/** Text that is refused goes back into its field, with the reason. */
export async function writeStep(step: string, text: string, { gesture }: EditOptions) {
  if (!text) return;
  const is_condition = !!gesture && useNewSteps.getState().condition === step;
  const action = { kind: "write_step", step, text, is_condition } as const;
  const refusal = await edit(action, { gesture, quiet: true });
  if (!refusal) return;
  const { message } = refusal;
  if (useCanvas.getState().naming || !scene.boxes.has(step)) toast(message, { tone: "danger" });
  else useCanvas.setState({ naming: { id: step, gesture, refused: { text, message } } });
}
