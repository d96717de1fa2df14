import { Check } from "lucide-react";
import { useState } from "react";
import { MAX_COMPARED } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { inOrder, useDocument } from "../../document/store";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";
import { CompareTable } from "./CompareTable";
import "./CompareDialog.css";

const CHOSEN_AT_FIRST = 6;
const PAGE = 30;

export function CompareDialog({ onClose }: { onClose: () => void }) {
  const all = inOrder(useDocument((document) => document.scenarios));
  const [chosen, setChosen] = useState(() => all.slice(0, CHOSEN_AT_FIRST).map(({ id }) => id));
  const [most, setMost] = useState(PAGE);
  const scenarios = all.map(({ id }) => id).filter((id) => chosen.includes(id));
  const { result, refusal } = useView(
    scenarios.length > 0 ? { kind: "comparison", scenarios, most } : null,
    { keepPrevious: true },
  );
  return (
    <Dialog title="Compare scenarios" isOpen onClose={onClose} width={1120}>
      <fieldset className="compare-choice" aria-label="Scenarios to compare">
        {all.map(({ id, name }) => {
          const isChosen = scenarios.includes(id);
          return (
            <Button
              key={id}
              size="small"
              icon={isChosen ? Check : undefined}
              aria-pressed={isChosen}
              isDisabled={!isChosen && scenarios.length >= MAX_COMPARED}
              onPress={() => setChosen(isChosen ? chosen.filter((c) => c !== id) : [...chosen, id])}
            >
              <span className="truncate">{name}</span>
            </Button>
          );
        })}
      </fieldset>
      {refusal && <Banner tone="warning">{refusal.message}</Banner>}
      {result && <CompareTable comparison={result} />}
      {!result && !refusal && (
        <p className="muted">
          {scenarios.length > 0 ? "Working out the beliefs…" : "Choose the scenarios to compare."}
        </p>
      )}
      {result && result.rows.length > 0 && (
        <p className="compare-foot muted">
          The largest differences come first, and observed nodes last.
          {result.more > 0 && (
            <Button size="small" onPress={() => setMost(most * 2)}>
              Show {Math.min(most, result.more)} more of {count(result.more, "other node")}
            </Button>
          )}
        </p>
      )}
    </Dialog>
  );
}
