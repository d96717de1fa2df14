import { AlarmClock, Dices, Eraser, Lock } from "lucide-react";
import { type CSSProperties, type KeyboardEvent, memo, useEffect, useRef } from "react";
import type { TickChoice, TickTurn } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { useRun } from "../../mind/run";
import { Select } from "../../ui/Select";
import { series } from "../../ui/series";
import { personalityOf, setPersonality, showNow, showTurn, useTimeline } from "./useTimeline";

const EVENTS = {
  rolled: { icon: Dices, long: "rolled" },
  held: { icon: Lock, long: "held" },
  "timed out": { icon: AlarmClock, long: "timed out and rolled again" },
  forgotten: { icon: Eraser, long: "choice forgotten, as this tick missed the decision" },
};

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const [move, cell] = [MOVES[event.key], event.currentTarget.closest("td")];
  const row = cell?.closest("tr");
  if (!move || !cell || !row) return;
  event.preventDefault();
  event.stopPropagation();
  const next = row.closest("table")?.rows[row.rowIndex + move[0]]?.cells[cell.cellIndex + move[1]];
  next?.querySelector<HTMLElement>(".tick")?.focus();
}

/** The run so far: a row for each character and a column for each tick. */
export function Ticks() {
  const { rows, ticks, followed } = useTimeline();
  const shown = useRun((run) => run.shown);
  const personalities = useDocument((document) => document.personalities);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scroller.current?.scrollTo({ left: ticks && scroller.current.scrollWidth });
  }, [ticks]);
  const options = inOrder(personalities).map(({ id, name }) => ({ id, label: name }));
  const columns = Array.from({ length: ticks }, (_, tick) => tick);
  // Coloured as they first occur, so the few that a run shows get the most distinct colours.
  const actions = [
    ...new Set(
      columns.flatMap((tick) => rows.flatMap((row) => row.turns[tick]?.path.action ?? [])),
    ),
  ];
  return (
    <div className="timeline-ticks" ref={scroller}>
      <table>
        <thead>
          <tr>
            <th scope="col">Tick</th>
            {columns.map((tick) => (
              <th key={tick} scope="col">
                {tick + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([place, row]) => (
            <tr key={place}>
              <th scope="row">
                <div>
                  {options.length === 0 ? `Character ${place + 1}` : place + 1}
                  {options.length > 0 && (
                    <Select
                      label={`Personality of character ${place + 1}`}
                      hideLabel
                      options={options}
                      value={personalityOf(row, place)}
                      onChange={(id) => setPersonality(place, id)}
                    />
                  )}
                </div>
              </th>
              {columns.map((tick) => {
                const turn = row.turns[tick];
                if (!turn) return <td key={tick} />;
                return (
                  <Cell
                    key={tick}
                    place={place}
                    tick={tick}
                    turn={turn}
                    colour={series(Math.max(0, actions.indexOf(turn.path.action ?? "")))}
                    isShown={turn.path === shown}
                    isTabStop={turn.path === shown || (place === followed && tick === ticks - 1)}
                  />
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {ticks === 0 && (
        <p className="muted">
          Press Play or Step. Change the world as it runs, and watch random decisions hold their
          choice, time out and roll again.
        </p>
      )}
    </div>
  );
}

interface CellProps {
  place: number;
  tick: number;
  turn: TickTurn;
  colour: string;
  isShown: boolean;
  isTabStop: boolean;
}

function withTicksLeft(text: string, { event, ticks_left }: TickChoice): string {
  return event === "held" && ticks_left !== null ? `${text}, ${ticks_left} left` : text;
}

const Cell = memo(function Cell({ place, tick, turn, colour, isShown, isTabStop }: CellProps) {
  const { path, choices } = turn;
  const action = path.action ?? "no action";
  const events = choices.map((choice) => withTicksLeft(EVENTS[choice.event].long, choice));
  const summary = [action, ...events].join("; ");
  return (
    <td>
      <button
        type="button"
        className="tick"
        style={{ "--colour": path.action ? colour : "var(--danger)" } as CSSProperties}
        aria-label={`Character ${place + 1}, tick ${tick + 1}: ${summary}`}
        aria-pressed={isShown}
        tabIndex={isTabStop ? 0 : -1}
        title={[summary, ...path.words, path.dead_end ?? ""].join("\n").trim()}
        data-held={(choices.length > 0 && choices.every(({ event }) => event === "held")) || null}
        onClick={() => (isShown ? showNow() : showTurn(place, turn))}
        onKeyDown={moveFocus}
      >
        <span className="tick-action truncate">{action}</span>
        {choices.map((choice) => {
          const Icon = EVENTS[choice.event].icon;
          return (
            <span key={choice.step} className="tick-event" data-event={choice.event}>
              <Icon size={11} aria-hidden />
              {withTicksLeft(choice.event, choice)}
            </span>
          );
        })}
      </button>
    </td>
  );
});
