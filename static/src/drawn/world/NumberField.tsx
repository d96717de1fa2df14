import { TextField } from "../../ui/TextField";
import { toast } from "../../ui/Toasts";

interface NumberFieldProps {
  label: string;
  hideLabel?: boolean;
  placeholder?: string;
  value: number | null;
  least?: number;
  most?: number;
  isWhole?: boolean;
  onCommit: (value: number) => unknown;
  /** Without it, emptying the field keeps the old number. */
  onClear?: () => unknown;
}

const LARGEST = 1e100;

/** A typed number. One that does not fit is refused with the reason, and never rounded to fit. */
export function NumberField(props: NumberFieldProps) {
  const { value, least = -LARGEST, most = LARGEST, isWhole, onCommit, onClear, ...field } = props;
  function commit(typed: string) {
    const text = typed.trim().replace("−", "-").replace(/\s*%$/, "");
    if (!text) return onClear?.();
    const number = Number(text);
    const refuse = (rule: string) => toast(`${field.label} ${rule}.`, { tone: "danger" });
    if (Number.isNaN(number) || (isWhole && !Number.isInteger(number))) {
      return refuse(`is a ${isWhole ? "whole number" : "number, such as 2.5"}, not "${typed}"`);
    }
    if (number < least) return refuse(`cannot be less than ${least}`);
    if (number > most) return refuse(`cannot be more than ${most}`);
    return onCommit(number);
  }
  return (
    <TextField
      {...field}
      value={value === null ? "" : String(value)}
      onFocus={(event) => event.target.select()}
      onCommit={commit}
    />
  );
}
