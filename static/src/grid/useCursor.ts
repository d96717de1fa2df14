import { useRef, useState } from "react";
import { toast } from "../ui/Toasts";
import { type Cell, fitted, rangeOf, type Selection, type Shape, single } from "./selection";
import type { GridProps } from "./types";
import { messageOf, useEntries } from "./useEntries";
import type { Viewport } from "./useViewport";

/** As in Excel: arrows leave a cell that is being replaced, and move the caret in one being amended. */
type Mode = "idle" | "replacing" | "amending";

/**
 * The selection and the one text box that follows it. The box keeps the focus even while idle and
 * unseen, so the first keystroke of an entry, or an IME's, always has somewhere to land. React
 * never sets its text, so nothing pushed can overwrite it.
 */
export function useCursor(props: GridProps, viewport: Viewport) {
  const shape: Shape = {
    rows: props.rowCount,
    columns: props.columns.length,
    labels: viewport.layout.labels,
    spareRows: props.spareRows ?? 0,
    rowsPerPage: viewport.rowsPerPage,
  };
  const input = useRef<HTMLInputElement>(null);
  const [wanted, setWanted] = useState(single({ row: 0, column: shape.labels }));
  const [mode, setMode] = useState<Mode>("idle");
  /** The cell's text when amending began. Null once there is nothing left to commit. */
  const opened = useRef<{ text?: string } | null>(null);
  const entries = useEntries(props.onCommit);
  const selection = fitted(wanted, shape);
  const { active } = selection;
  const canEdit = shape.rows > 0 && active.column >= shape.labels;

  function open(as: Mode, text?: string) {
    opened.current = { text };
    props.onType?.(active);
    setMode(as);
    setWanted({ ...selection, corner: active });
    viewport.reveal(active);
  }

  function cancel() {
    opened.current = null;
    if (input.current) input.current.value = "";
    setMode("idle");
  }

  function commit() {
    const text = input.current?.value ?? "";
    // A cell that was only looked at keeps the digits that its text rounds off.
    if (opened.current && text !== opened.current.text) void entries.commit(active, text);
    cancel();
  }

  return {
    input,
    shape,
    selection,
    range: rangeOf(selection),
    mode,
    entries,
    canEdit,
    cancel,
    commit,
    replace: () => open("replacing"),
    focus: () => input.current?.focus({ preventScroll: true }),

    amend() {
      const entry = entries.at(active);
      const text = entry?.text ?? props.text(active);
      if (!canEdit || !input.current || text === undefined) return;
      input.current.value = text;
      open("amending", entry ? undefined : text);
    },

    select(next: Selection, reveal?: Cell) {
      commit();
      setWanted(next);
      if (reveal) viewport.reveal(reveal);
      props.onSelect?.(rangeOf(next), next.active);
    },

    /** Runs a command on a range, and tells the user if it is refused. */
    async attempt(command: () => unknown) {
      entries.dismissRefused();
      try {
        await command();
      } catch (error) {
        toast(messageOf(error), { tone: "danger" });
      }
    },
  };
}

export type Cursor = ReturnType<typeof useCursor>;
