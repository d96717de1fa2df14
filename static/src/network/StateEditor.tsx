import { GripVertical, Plus, X } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, useLayoutEffect, useRef } from "react";
import { focusAndSelect } from "../canvas/useNaming";
import { focusShape } from "../canvas/viewport";
import { edit } from "../connection/edits";
import type { Node, State } from "../connection/protocol";
import { newId } from "../connection/socket";
import { Button } from "../ui/Button";
import { useDraft } from "../ui/useDraft";
import {
  addState,
  closeStates,
  moveState,
  removeState,
  type StateEditing,
  useStateEditing,
} from "./states";

function finish(node: Node) {
  focusShape(node.id);
  closeStates();
}

/** A node's states as fields, to rename, reorder and remove in place. */
export function StateEditor({ node, open }: { node: Node; open: StateEditing }) {
  // The list holds the pointer during a drag, because a row loses it when it moves.
  const drag = useRef<{ state: string; gesture: string } | null>(null);

  function onPointerDown({ target, currentTarget, pointerId }: PointerEvent) {
    const state = (target as Element).closest<HTMLElement>(".state-grip")?.dataset.grip;
    drag.current = state ? { state, gesture: newId() } : null;
    if (state) currentTarget.setPointerCapture(pointerId);
  }

  function onPointerMove({ currentTarget, pointerId, clientY }: PointerEvent) {
    const state = node.states.find(({ id }) => id === drag.current?.state);
    if (!state || !currentTarget.hasPointerCapture(pointerId)) return;
    const rows = [...currentTarget.children];
    const above = rows.filter((row) => row.getBoundingClientRect().bottom < clientY);
    moveState(node, state, above.length, drag.current?.gesture);
  }

  return (
    <>
      <div
        className="state-list nodrag nowheel"
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
      >
        {node.states.map((state, index) => (
          <StateField key={state.id} node={node} state={state} index={index} open={open} />
        ))}
      </div>
      <div className="state-editor-actions floating nodrag">
        <Button size="small" variant="quiet" icon={Plus} onPress={() => addState(node)}>
          Add state
        </Button>
        <Button size="small" variant="primary" onPress={() => finish(node)}>
          Done
        </Button>
      </div>
    </>
  );
}

interface StateFieldProps {
  node: Node;
  state: State;
  index: number;
  open: StateEditing;
}

function StateField({ node, state, index, open }: StateFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const request = open.state === state.id ? open : null;
  const gesture = request?.gesture;
  const draft = useDraft(gesture ? "" : state.name, (text) => {
    const name = text.trim();
    return (
      name && edit({ kind: "rename_state", node: node.id, state: state.id, name }, { gesture })
    );
  });
  useLayoutEffect(() => {
    if (!request) return;
    focusAndSelect(input.current);
    input.current?.scrollIntoView({ block: "nearest" });
  }, [request]);

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    const next = step && node.states[index + step];
    draft.onKeyDown(event);
    if (step && event.altKey) moveState(node, state, index + step);
    else if (next) useStateEditing.setState({ open: { node: node.id, state: next.id } });
    else if (event.key === "Enter" || event.key === "Escape") finish(node);
    else return;
    event.preventDefault();
  }

  return (
    <div className="state-field">
      <span className="state-grip" data-grip={state.id} title="Drag to reorder (Alt+↑, Alt+↓)">
        <GripVertical size={13} aria-hidden />
      </span>
      <input
        {...draft}
        ref={input}
        aria-label={`State ${index + 1}`}
        placeholder={state.name}
        autoComplete="off"
        spellCheck={false}
        onKeyDown={onKeyDown}
      />
      <button
        type="button"
        aria-label={`Remove ${state.name}`}
        title="Remove this state"
        disabled={node.states.length === 1}
        onClick={() => removeState(node, state)}
      >
        <X size={13} aria-hidden />
      </button>
    </div>
  );
}
