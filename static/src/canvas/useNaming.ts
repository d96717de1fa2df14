import type { ComponentProps, KeyboardEvent } from "react";
import type { EditOptions } from "../connection/edits";
import { useDraft } from "../ui/useDraft";
import { useCanvas } from "./state";
import { focusShape, reveal } from "./viewport";

type Field = HTMLInputElement | HTMLTextAreaElement;

export function focusAndSelect(field: Field | null): void {
  field?.focus({ preventScroll: true });
  field?.select();
}

export function startNaming(id: string): void {
  reveal([id]);
  useCanvas.setState({ naming: { id } });
}

/**
 * A shape's text, and the props of the field that edits it while it is being named.
 * A new shape's field starts empty, so the name that the server gives it cannot disturb typing.
 */
export function useNaming(
  id: string,
  value: string,
  save: (text: string, options: EditOptions) => unknown,
) {
  const naming = useCanvas((canvas) => (canvas.naming?.id === id ? canvas.naming : null));
  const draft = useDraft(
    naming?.refused?.text ?? (naming?.gesture ? "" : value),
    (text) => save(text.trim(), { gesture: naming?.gesture }),
    () => useCanvas.getState().naming?.id === id && useCanvas.setState({ naming: null }),
  );
  const field = naming && {
    ...draft,
    ref: focusAndSelect,
    onKeyDown(event: KeyboardEvent<Field>) {
      draft.onKeyDown(event);
      if (event.defaultPrevented) focusShape(id);
    },
  };
  return {
    text: draft.value,
    refusal: naming?.refused?.message,
    field: field satisfies ComponentProps<"input"> | null,
  };
}
