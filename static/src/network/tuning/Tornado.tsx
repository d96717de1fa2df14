import type { BeliefAdvice, EntryChange } from "../../connection/protocol";
import { pointAtCell, useEditor } from "../../editor/state";
import { percent } from "../../ui/format";
import { cellOf, keyOf } from "./entries";

/** How far the belief swings as each entry is lowered and raised, around its present value. */
export function Tornado({ advice, belief }: { advice: BeliefAdvice; belief: number }) {
  const reach = Math.max(...advice.swings.flat().map((end) => Math.abs(end.belief - belief))) || 1;
  function bar(end: EntryChange) {
    const width = (50 * (end.belief - belief)) / reach;
    return { left: `${50 + Math.min(width, 0)}%`, width: `${Math.abs(width)}%` };
  }
  return (
    <section className="tornado">
      <h3>What it depends on most</h3>
      <p className="muted">
        The belief with each entry <i className="tornado-lowered" /> lowered or{" "}
        <i className="tornado-raised" /> raised by {advice.step}, as far as 0 and 1 allow.
      </p>
      <ol aria-label="Entries by their effect">
        {advice.swings.map(([lowered, raised]) => {
          const cell = cellOf(lowered);
          const ends = [lowered.belief, raised.belief];
          return (
            <li key={keyOf(lowered)}>
              <button
                type="button"
                aria-label={`${lowered.label}: ${percent(lowered.belief)} if lowered, ${percent(raised.belief)} if raised. Go to its cell`}
                onPointerEnter={() => pointAtCell(cell)}
                onPointerLeave={() => pointAtCell(null)}
                onFocus={() => pointAtCell(cell)}
                onBlur={() => pointAtCell(null)}
                // Selecting the entry's node would change the belief that this is about.
                onClick={() => useEditor.setState({ docked: cell.node, focusCell: cell })}
              >
                <span className="tornado-label">{lowered.label}</span>
                <span className="tabular">{percent(Math.min(...ends))}</span>
                <span className="tornado-bars">
                  <i className="tornado-lowered" style={bar(lowered)} />
                  <i className="tornado-raised" style={bar(raised)} />
                </span>
                <span className="tabular">{percent(Math.max(...ends))}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
