import { useState } from "react";
import { edit } from "../../connection/edits";
import type { EntryChange } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { pointAtCell } from "../../editor/state";
import { count, percent } from "../../ui/format";
import { cellOf, keyOf, movement } from "./entries";

interface SuggestionsProps {
  target: string;
  state: string;
  changes: EntryChange[];
  /** They were worked out for an older document or wish, and so would miss. */
  isStale: boolean;
}

export function Suggestions({ target, state, changes, isStale }: SuggestionsProps) {
  const [pointed, setPointed] = useState<string | null>(null);
  const previewed = changes.find((change) => keyOf(change) === pointed);

  function point(change: EntryChange | null) {
    setPointed(change && keyOf(change));
    pointAtCell(change && cellOf(change));
  }
  function apply(change: EntryChange) {
    if (isStale) return;
    point(null);
    void edit(change.edit);
  }

  return (
    <div className="tuning-suggestions">
      <ol aria-label="Changes, smallest first" aria-busy={isStale}>
        {changes.map((change) => (
          <li key={keyOf(change)}>
            <button
              type="button"
              aria-disabled={isStale}
              onPointerEnter={() => point(change)}
              onPointerLeave={() => point(null)}
              onFocus={() => point(change)}
              onBlur={() => point(null)}
              onClick={() => apply(change)}
            >
              <span>{change.label}</span> <strong className="tabular">{movement(change)}</strong>
            </button>
          </li>
        ))}
      </ol>
      {previewed && <Preview target={target} state={state} change={previewed} />}
    </div>
  );
}

function Preview({
  target,
  state,
  change,
}: {
  target: string;
  state: string;
  change: EntryChange;
}) {
  const { result } = useView({ kind: "side_effects", target, state, edit: change.edit });
  if (!result) return null;
  return (
    <section className="tuning-preview" aria-label="Preview" aria-live="polite">
      <h4>The beliefs would be</h4>
      {result.moved.map(({ label, before, after }) => (
        <p key={label}>
          <span className="truncate">{label}</span>
          <span className="tabular">
            {percent(before)} → <strong>{percent(after)}</strong>
          </span>
        </p>
      ))}
      <p className="muted">
        {result.more > 0 ? `${count(result.more, "more node")} would move.` : "Nothing else moves."}
      </p>
    </section>
  );
}
