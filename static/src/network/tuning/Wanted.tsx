import { useState } from "react";
import { Slider } from "../../ui/Slider";
import { TextField } from "../../ui/TextField";

interface WantedProps {
  subject: string;
  value: number;
  onChange: (value: number) => void;
}

/** The wanted belief, typed as a percentage or dragged. */
export function Wanted({ subject, value, onChange }: WantedProps) {
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);

  function type(text: string) {
    const digits = text.replace("%", "").replace(",", ".").trim();
    const chance = digits === "" ? Number.NaN : Number(digits) / 100;
    const isChance = chance >= 0 && chance <= 1;
    setTyped({ text: digits, value: isChance ? chance : null });
    if (isChance) onChange(chance);
  }
  function drag(percentage: number) {
    setTyped(null);
    onChange(percentage / 100);
  }

  return (
    <div className="tuning-wanted">
      <div>
        <p>
          I want <strong>{subject}</strong> to be
        </p>
        <TextField
          label="Wanted belief, in percent"
          hideLabel
          inputMode="decimal"
          value={typed?.value === value ? typed.text : String(Number((value * 100).toFixed(1)))}
          onCommit={type}
          onFocus={(event) => event.target.select()}
        />
        %
      </div>
      <Slider label="Wanted belief" value={value * 100} format={(n) => `${n}%`} onChange={drag} />
      {typed?.value === null && (
        <p role="alert">“{typed.text}” is not a percentage. Type one from 0 to 100.</p>
      )}
    </div>
  );
}
