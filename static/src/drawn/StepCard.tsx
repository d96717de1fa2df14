import { Check, Play, TriangleAlert } from "lucide-react";
import { createContext, memo, use } from "react";
import { ShapeTools } from "../canvas/ShapeTools";
import { useCanvas, useIsOnlySelected } from "../canvas/state";
import type { Editing } from "../canvas/types";
import { useNaming } from "../canvas/useNaming";
import { useWire } from "../canvas/useWire";
import { TreeCard } from "../tree/graph/TreeCard";
import { Button } from "../ui/Button";
import { BLANK, type Card, type Port, useCards } from "./cards";
import { stepCommands } from "./commands";
import { addAtPort, writeStep } from "./editing";
import { HINT_ID } from "./NamingHint";
import "./StepCard.css";

export const EditingContext = createContext<Editing>(null as never);

export const StepCard = memo(function StepCard({ id }: { id: string }) {
  const card = useCards(({ cards }) => cards.get(id)) ?? BLANK;
  const taken = useCards(({ lit }) => lit.get(id));
  const isCrowded = useCanvas((canvas) => canvas.isCrowded);
  const isSelected = useIsOnlySelected(id);
  const { text, field, refusal } = useNaming(id, card.phrase, (text, options) =>
    writeStep(id, text, options),
  );
  const isLit = taken !== undefined;
  const look = card.isUnreachable ? "blank" : card.isDecision ? "decision" : "leaf";
  return (
    <TreeCard look={look} isLit={isLit}>
      <div
        className="drawn-step"
        data-action={!card.isDecision || undefined}
        aria-current={isLit && "step"}
      >
        <div className="drawn-step-label truncate" title={card.label} data-names>
          {text === card.phrase ? card.label : text}
        </div>
        {field && (
          <input
            {...field}
            className="drawn-step-field nodrag"
            aria-label="Action or question"
            aria-describedby={HINT_ID}
            aria-invalid={!!refusal}
            placeholder="Action or question?"
            autoComplete="off"
            spellCheck={false}
          />
        )}
        {(!isCrowded || isSelected) &&
          card.ports.map((port) => (
            <PortRow key={port.key} step={id} port={port} isTaken={port.key === taken} />
          ))}
        {card.isRoot && <span className="drawn-step-start">Start</span>}
        {isLit && !card.isDecision && (
          <Play
            className="drawn-step-mark drawn-step-chosen"
            role="img"
            aria-label="The action taken"
          />
        )}
        {card.problems.length > 0 && !field && (
          <span className="drawn-step-mark drawn-step-problem" title={card.problems.join("\n")}>
            <TriangleAlert size={11} role="img" aria-label={card.problems.join(" ")} />
          </span>
        )}
        {isSelected && !field && <Tools id={id} card={card} />}
      </div>
    </TreeCard>
  );
});

function PortRow({ step, port, isTaken }: { step: string; port: Port; isTaken: boolean }) {
  const editing = use(EditingContext);
  const outlet = { source: step, port: port.key, drop: port.drop };
  const search = () => useCanvas.setState({ finder: { source: step, port: port.key } });
  const wire = useWire(outlet, editing, () =>
    port.target ? search() : addAtPort(editing, step, port),
  );
  return (
    <button
      {...wire}
      type="button"
      className="drawn-step-port nodrag nopan"
      aria-label={`Port ${port.label}${port.target ? "" : ", leads nowhere"}`}
      title="Drag to a step, or to empty space for a new one"
      data-joined={!!port.target || undefined}
      data-loose={port.isLoose || undefined}
      data-taken={isTaken || undefined}
      onKeyDown={(event) => {
        wire.onKeyDown(event);
        if (event.key.toUpperCase() !== "A" || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.stopPropagation();
        search();
      }}
    >
      {isTaken && <Check size={10} strokeWidth={3.5} aria-hidden />}
      <span className="truncate">{port.label}</span>
    </button>
  );
}

function Tools({ id, card }: { id: string; card: Card }) {
  const { and, or } = stepCommands(id, card);
  return (
    <ShapeTools>
      {[and, or].map(
        ({ label, run, isDisabled }) =>
          !isDisabled && (
            <Button key={label} variant="quiet" size="small" onPress={run}>
              {label}
            </Button>
          ),
      )}
    </ShapeTools>
  );
}
