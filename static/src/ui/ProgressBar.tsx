import { ProgressBar as AriaProgressBar } from "react-aria-components";
import "./ProgressBar.css";

/** `value` runs from 0 to 1. Leave it out when the length of the work is unknown. */
export function ProgressBar({ label, value }: { label: string; value?: number }) {
  return (
    <AriaProgressBar
      className="progress"
      aria-label={label}
      value={value}
      maxValue={1}
      isIndeterminate={value === undefined}
    >
      <div className="progress-fill" style={{ width: `${(value ?? 0.3) * 100}%` }} />
    </AriaProgressBar>
  );
}
