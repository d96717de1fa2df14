import {
  ArrowDown,
  ArrowUp,
  Ban,
  Eye,
  EyeOff,
  ListPlus,
  Pencil,
  Table2,
  TextCursorInput,
  Trash2,
} from "lucide-react";
import { create } from "zustand";
import { shapeIdAt } from "../canvas/Canvas";
import { command } from "../canvas/commands";
import { selectOnly } from "../canvas/state";
import type { Command } from "../canvas/types";
import { reveal } from "../canvas/viewport";
import { edit } from "../connection/edits";
import type { Node, State } from "../connection/protocol";
import { newId } from "../connection/socket";
import { useDocument } from "../document/store";
import { goToCell, useEditor } from "../editor/state";
import { showDraft } from "./drawing";
import { markOf, toggleState } from "./StateRow";

export interface StateEditing {
  node: string;
  /** The state to put the cursor in. */
  state?: string;
  /** Set when that state was just added, so that adding and naming it are one undo step. */
  gesture?: string;
}

/** The node whose states are open for editing, for as long as it stays selected. */
export const useStateEditing = create<{ open: StateEditing | null }>(() => ({ open: null }));

export function closeStates(): void {
  useStateEditing.setState({ open: null });
}

useEditor.subscribe(({ selection }) => {
  const { open } = useStateEditing.getState();
  if (open && !selection.includes(open.node)) closeStates();
});

export function editStates(open: StateEditing): void {
  selectOnly([open.node]);
  reveal([open.node]);
  useStateEditing.setState({ open });
}

export function addState(node: Node): void {
  const [state, gesture] = [newId(), newId()];
  const draft = { ...node, states: [...node.states, { id: state, name: "" }] };
  void showDraft(draft, edit({ kind: "add_state", node: node.id, state }, { gesture }));
  editStates({ node: node.id, state, gesture });
}

export function moveState(node: Node, state: State, wanted: number, gesture?: string): void {
  const index = Math.max(0, Math.min(node.states.length - 1, wanted));
  if (node.states[index] === state) return;
  const states = node.states.filter((other) => other !== state).toSpliced(index, 0, state);
  const moving = edit({ kind: "move_state", node: node.id, state: state.id, index }, { gesture });
  void showDraft({ ...node, states }, moving);
}

export function removeState(node: Node, state: State): void {
  void edit({ kind: "remove_state", node: node.id, state: state.id });
}

export function nodeCommands(node?: Node) {
  const on = (run: (node: Node) => void) => () => node && run(node);
  const open = on(({ id, states }) => editStates({ node: id, state: states[0]?.id }));
  const table = on(({ id }) => goToCell({ node: id, row: 0, column: 0 }));
  return {
    editStates: command("Edit states", TextCursorInput, ["E"], open, !!node),
    addState: command("Add a state", ListPlus, ["S"], on(addState), !!node),
    table: command("Go to its table", Table2, ["P"], table, !!node),
  };
}

function stateCommands(node: Node, state: State): Command[][] {
  const mark = markOf(useDocument.getState().findings.get(node.id), state.id);
  const index = node.states.indexOf(state);
  const last = node.states.length - 1;
  const toggle = () => toggleState(node.id, state.id);
  const ruleOut = () => toggleState(node.id, state.id, true);
  const remove = command("Remove state", Trash2, [], () => removeState(node, state), last > 0);
  return [
    [
      mark === "observed"
        ? command("Retract", EyeOff, [], toggle)
        : command("Observe", Eye, [], toggle),
      command(mark === "ruled out" ? "Let back in" : "Rule out", Ban, ["Shift+Click"], ruleOut),
    ],
    [
      command("Rename state", Pencil, [], () => editStates({ node: node.id, state: state.id })),
      command("Move up", ArrowUp, [], () => moveState(node, state, index - 1), index > 0),
      command("Move down", ArrowDown, [], () => moveState(node, state, index + 1), index < last),
      nodeCommands(node).addState,
    ],
    [{ ...remove, danger: true }],
  ];
}

/** The context menu's entries for a node, or for one of its states. */
export function commandsFor(element: Element): Command[][] {
  const node = useDocument.getState().nodes.get(shapeIdAt(element) ?? "");
  const id = element.closest<HTMLElement>("[data-state]")?.dataset.state;
  const state = node?.states.find((each) => each.id === id);
  if (node && state) return stateCommands(node, state);
  return useEditor.getState().selection.length === 1 ? [Object.values(nodeCommands(node))] : [];
}
