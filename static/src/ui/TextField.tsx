import { type ComponentProps, type ReactNode, useId } from "react";
import { classes } from "./classes";
import { type Commit, useDraft } from "./useDraft";
import "./TextField.css";

interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  value: string;
  onCommit: Commit;
}

type Props<Tag extends "input" | "textarea"> = FieldProps & Omit<ComponentProps<Tag>, "value">;

export function TextField({ label, hideLabel, value, onCommit, ...props }: Props<"input">) {
  const draft = useDraft(value, onCommit);
  return (
    <Labelled label={label} hideLabel={hideLabel}>
      {(id) => <input id={id} className="input" autoComplete="off" {...props} {...draft} />}
    </Labelled>
  );
}

/** Grows with its text. Shift+Enter starts a new line. */
export function TextArea({ label, hideLabel, value, onCommit, ...props }: Props<"textarea">) {
  const draft = useDraft(value, onCommit);
  return (
    <Labelled label={label} hideLabel={hideLabel}>
      {(id) => <textarea id={id} className="input" {...props} {...draft} />}
    </Labelled>
  );
}

interface LabelledProps extends Pick<FieldProps, "label" | "hideLabel"> {
  children: (id: string) => ReactNode;
}

function Labelled({ label, hideLabel, children }: LabelledProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={labelClass(hideLabel)}>
        {label}
      </label>
      {children(id)}
    </div>
  );
}

export function labelClass(isHidden?: boolean): string {
  return classes("field-label", isHidden && "visually-hidden");
}
