import { useRef, useState } from "react";
import { classes } from "./classes";
import { type Commit, useDraft } from "./useDraft";
import "./InlineName.css";

interface InlineNameProps {
  /** What is being named, such as "Document name". */
  label: string;
  value: string;
  onCommit: Commit;
  /** Give both to decide from outside when renaming starts. Otherwise a press starts it. */
  isEditing?: boolean;
  onEditingChange?: (isEditing: boolean) => void;
  className?: string;
}

function focusAndSelect(input: HTMLInputElement | null) {
  input?.focus({ preventScroll: true });
  input?.select();
}

/** A name that turns into a text box in place. Emptying it keeps the old name. */
export function InlineName(props: InlineNameProps) {
  const { label, value, onCommit, onEditingChange, className } = props;
  const [wasPressed, setWasPressed] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const returnsFocus = useRef(false);

  function setEditing(isEditing: boolean) {
    returnsFocus.current = !isEditing && document.activeElement === input.current;
    setWasPressed(isEditing);
    onEditingChange?.(isEditing);
  }

  const draft = useDraft(
    value,
    (text) => text.trim() && onCommit(text.trim()),
    () => setEditing(false),
  );

  if (props.isEditing ?? wasPressed) {
    return (
      <input
        {...draft}
        ref={focusAndSelect}
        onFocus={(event) => {
          input.current = event.currentTarget;
        }}
        className={classes("inline-name", className)}
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
      />
    );
  }
  return (
    <button
      ref={(button) => {
        if (!button || !returnsFocus.current) return;
        returnsFocus.current = false;
        button.focus({ preventScroll: true });
      }}
      type="button"
      className={classes("inline-name truncate", className)}
      aria-label={`${label}: ${value}`}
      title="Rename"
      onClick={() => setEditing(true)}
    >
      {draft.value}
    </button>
  );
}
