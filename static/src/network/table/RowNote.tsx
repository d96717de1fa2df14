import { type LucideIcon, TriangleAlert } from "lucide-react";
import { Button, IconButton } from "../../ui/Button";
import type { Tone } from "../../ui/tone";

interface RowNoteProps {
  icon?: LucideIcon;
  tone?: Tone;
  text: string;
  /** Shows the icon alone. */
  isBrief: boolean;
}

export function RowNote({ icon: Icon, tone, text, isBrief }: RowNoteProps) {
  return (
    <span className="row-note" data-tone={tone} title={isBrief ? text : undefined}>
      {Icon && <Icon size={13} aria-hidden />}
      <span className={isBrief ? "visually-hidden" : undefined}>{text}</span>
    </span>
  );
}

interface BadSumProps {
  sum: string;
  isBrief: boolean;
  onMend: () => void;
}

export function BadSum({ sum, isBrief, onMend }: BadSumProps) {
  if (isBrief) {
    const label = `Sums to ${sum}. Normalise`;
    return (
      <IconButton
        icon={TriangleAlert}
        variant="danger"
        size="small"
        label={label}
        onPress={onMend}
      />
    );
  }
  return (
    <span className="row-note" data-tone="danger">
      <TriangleAlert size={13} aria-hidden /> Sums to {sum}
      <Button size="small" onPress={onMend}>
        Normalise
      </Button>
    </span>
  );
}
