import { type ChangeEvent, type KeyboardEvent, useRef, useState } from "react";

/** Return the edit's promise, and the typed text stays on show until the server has answered. */
export type Commit = (text: string) => unknown;

type Field = HTMLInputElement | HTMLTextAreaElement;

/**
 * Props for an input that commits on Enter or blur and reverts on Escape.
 * What is being typed lives here, so a value pushed meanwhile cannot overwrite it.
 */
export function useDraft(value: string, onCommit: Commit, onDone?: () => void) {
  const [draft, setDraft] = useState<string | null>(null);
  // A ref, because Enter and the blur it causes arrive before the next render.
  const unsent = useRef<string | null>(null);

  async function finish() {
    const text = unsent.current;
    unsent.current = null;
    onDone?.();
    try {
      if (text !== null && text !== value) await onCommit(text);
    } finally {
      if (unsent.current === null) setDraft(null);
    }
  }

  return {
    value: draft ?? value,
    onBlur: finish,
    onChange(event: ChangeEvent<Field>) {
      unsent.current = event.target.value;
      setDraft(event.target.value);
    },
    onKeyDown(event: KeyboardEvent<Field>) {
      const isNewLine = event.shiftKey && event.currentTarget instanceof HTMLTextAreaElement;
      if (event.nativeEvent.isComposing) return;
      if (event.key === "Escape" && (unsent.current !== null || onDone)) unsent.current = null;
      else if (event.key !== "Enter" || isNewLine) return;
      event.preventDefault();
      event.stopPropagation();
      void finish();
    },
  };
}
