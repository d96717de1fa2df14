import { useRef, useState } from "react";
import { type Action, edit } from "../connection/edits";
import { newId } from "../connection/socket";

/** A dragged value. It runs ahead of the saved one, and all moves until `end` are one undo step. */
export function useSliding<T>(saved: T, action: (value: T) => Action) {
  const [sent, setSent] = useState<{ value: T } | null>(null);
  const gesture = useRef(newId());
  async function move(value: T) {
    const next = { value };
    setSent(next);
    await edit(action(value), { gesture: gesture.current, replaceable: true });
    setSent((now) => (now === next ? null : now));
  }
  function end() {
    gesture.current = newId();
  }
  return { value: sent ? sent.value : saved, move, end };
}
