import { useMemo } from "react";
import { create } from "zustand";
import { addShape } from "../canvas/moving";
import { useNoteShapes } from "../canvas/Note";
import { selectOnly, showLoop, useCanvas } from "../canvas/state";
import type { Editing, Link, Shape, Size } from "../canvas/types";
import { edit } from "../connection/edits";
import type { Node } from "../connection/protocol";
import { newId } from "../connection/socket";
import { inOrder, useDocument } from "../document/store";
import { toast } from "../ui/Toasts";

export const VARIABLE = "variable";
/** These match NetworkNode.css. */
const WIDTH = 184;
const FRAME_HEIGHT = 36;
export const ROW_HEIGHT = 24;
/** A node with more states than this scrolls, and gives one row to a summary. */
export const MOST_ROWS = 8;

const YES_NO = ["yes", "no"].map((name) => ({ id: name, name }));

/** Nodes as they will be once the server has answered, so that typing can start at once. */
const useDrafts = create<{ drafts: ReadonlyMap<string, Node> }>(() => ({ drafts: new Map() }));

export async function showDraft(node: Node, until: Promise<unknown>): Promise<void> {
  useDrafts.setState(({ drafts }) => ({ drafts: new Map(drafts).set(node.id, node) }));
  await until;
  useDrafts.setState(({ drafts }) => ({
    drafts: new Map([...drafts].filter(([, draft]) => draft !== node)),
  }));
}

export function useNode(id: string): Node | undefined {
  const draft = useDrafts(({ drafts }) => drafts.get(id));
  const saved = useDocument(({ nodes }) => nodes.get(id));
  return draft ?? saved;
}

export function labelOf(node: Node): string {
  return node.title || node.name;
}

export function sizeOf(states: number): Size {
  return { width: WIDTH, height: FRAME_HEIGHT + ROW_HEIGHT * Math.min(states, MOST_ROWS) };
}

/** The network, as the canvas sees it. */
export function useDrawing(): { shapes: Shape[]; links: Link[] } {
  const saved = useDocument((document) => document.nodes);
  const places = useDocument((document) => document.places);
  const { drafts } = useDrafts();
  const notes = useNoteShapes();
  const nodes = useMemo(() => inOrder(new Map([...saved, ...drafts])), [saved, drafts]);
  const links = useMemo(
    () => nodes.flatMap(({ id, parents }) => parents.map((source) => ({ source, target: id }))),
    [nodes],
  );
  const shapes = useMemo(() => {
    const variables = nodes.map((node) => ({
      id: node.id,
      type: VARIABLE,
      label: labelOf(node),
      alias: node.name,
      place: places.get(node.id),
      ...sizeOf(node.states.length),
    }));
    return [...variables, ...notes];
  }, [nodes, places, notes]);
  return { shapes, links };
}

export const editing: Editing = {
  newSize: sizeOf(YES_NO.length),

  add(place, parent) {
    const id = newId();
    const parents = parent ? [parent] : [];
    const draft = { id, rank: Infinity, name: "", title: "", note: "", states: YES_NO, parents };
    const box = { ...place, ...editing.newSize };
    void showDraft(draft, addShape(id, box, { kind: "add_node", id, ...place, parents }));
  },

  async connect({ source: parent, target: child }) {
    if (useDocument.getState().notes.has(child)) return toast("An arc cannot lead to a note.");
    useCanvas.setState({ loop: null });
    const refusal = await edit({ kind: "add_arc", parent, child }, { quiet: true });
    if (refusal?.kind === "cycle") showLoop(refusal.ids, refusal.message);
    else if (refusal) toast(refusal.message, { tone: "danger" });
    // The child's table has just grown, so that is what to look at next.
    else selectOnly([child]);
  },

  remove(ids, links) {
    const arcs = links.map(({ source, target }) => ({ parent: source, child: target }));
    return edit({ kind: "delete", ids: [...ids], arcs });
  },
};
