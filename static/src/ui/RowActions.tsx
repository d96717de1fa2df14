import { ArrowDown, ArrowUp, X } from "lucide-react";
import { IconButton } from "./Button";

interface RowActionsProps {
  /** What the row is, for the buttons' names: "state yes". */
  name: string;
  index: number;
  length: number;
  onMove: (index: number) => void;
  /** Left out when the row has to stay. */
  onRemove?: () => void;
}

/** Up, down and remove, for one row of a short ordered list. */
export function RowActions({ name, index, length, onMove, onRemove }: RowActionsProps) {
  return (
    <>
      <IconButton
        icon={ArrowUp}
        size="small"
        label={`Move ${name} up`}
        isDisabled={index === 0}
        onPress={() => onMove(index - 1)}
      />
      <IconButton
        icon={ArrowDown}
        size="small"
        label={`Move ${name} down`}
        isDisabled={index === length - 1}
        onPress={() => onMove(index + 1)}
      />
      <IconButton
        icon={X}
        size="small"
        label={`Remove ${name}`}
        isDisabled={!onRemove}
        onPress={onRemove}
      />
    </>
  );
}
