import { Fragment } from "react";
import type { Chance, Figure, Mention } from "../../connection/protocol";
import { pointAtCell, useEditor } from "../../editor/state";
import { Tex } from "./Tex";

export function symbolText({ events, given }: Chance): string {
  const list = (mentions: Mention[]) =>
    mentions.map(({ text, index }) => (index ? `${text} = ${index}` : text)).join(", ");
  return `P(${list(events)}${given.length ? ` | ${list(given)}` : ""})`;
}

export function figureText({ digits, power }: Figure): string {
  return power ? `${digits} × 10^${power}` : digits;
}

/** P(Trap | Locked). A line may break before any name, but not between a name and its bracket. */
export function ChanceSymbol({ chance }: { chance: Chance }) {
  const mentions = [...chance.events, ...chance.given];
  const after = (place: number) =>
    place === mentions.length - 1 ? ")" : place === chance.events.length - 1 ? "\\;\\vert" : ",";
  return (
    <span role="math" aria-label={symbolText(chance)}>
      {mentions.map(({ text, index }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two nodes may have the same title
        <Fragment key={place}>
          {place > 0 && " "}
          <span className="equation-mention">
            {place === 0 && <Tex>P(</Tex>}
            <bdi>{text}</bdi>
            <Tex>{`${index ? `{}=${index}` : ""}${after(place)}`}</Tex>
          </span>
        </Fragment>
      ))}
    </span>
  );
}

export function Numeral({ figure }: { figure: Figure }) {
  const { digits, power } = figure;
  return (
    <span role="math" aria-label={figureText(figure)}>
      <Tex>{power ? `${digits}{\\cdot}10^{${power}}` : digits}</Tex>
    </span>
  );
}

interface NumberProps {
  chance: Chance;
  onOpen: (key: string) => void;
}

/** A term's number, which leads to its table cell or to its own sum. */
export function ChanceNumber({ chance, onOpen }: NumberProps) {
  const { entry, key, figure } = chance;
  const numeral = <Numeral figure={figure} />;
  const says = `${symbolText(chance)} = ${figureText(figure)}`;
  if (entry) {
    return (
      <button
        type="button"
        className="sums-entry"
        title={symbolText(chance)}
        aria-label={`${says}, go to its cell`}
        onPointerEnter={() => pointAtCell(entry)}
        onPointerLeave={() => pointAtCell(null)}
        onFocus={() => pointAtCell(entry)}
        onBlur={() => pointAtCell(null)}
        onClick={() => useEditor.setState({ docked: entry.node, focusCell: entry })}
      >
        {numeral}
      </button>
    );
  }
  if (!key) return <span title={`${symbolText(chance)}, from the evidence`}>{numeral}</span>;
  return (
    <button
      type="button"
      className="sums-term"
      title={symbolText(chance)}
      aria-label={`${says}, show its sum`}
      onClick={() => onOpen(key)}
    >
      {numeral}
    </button>
  );
}
