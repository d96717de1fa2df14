import { ArrowDown } from "lucide-react";
import { addChild } from "./adding";
import type { Editing } from "./types";
import { useWire } from "./useWire";

/** Drag it onto a node for an arc, or into empty space for a child. A press adds a child below. */
export function ConnectHandle({ source, editing }: { source: string; editing: Editing }) {
  return (
    <button
      type="button"
      className="connect-handle nodrag"
      tabIndex={-1}
      aria-label="Drag to draw an arc"
      title="Drag to another node for an arc, or to empty space for a child"
      {...useWire({ source }, editing, () => addChild(editing, source))}
    >
      <ArrowDown size={12} strokeWidth={2.5} aria-hidden />
    </button>
  );
}
