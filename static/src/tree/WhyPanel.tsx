import { Pin, PinOff } from "lucide-react";
import { memo, useCallback, useDeferredValue, useState } from "react";
import { edit } from "../connection/edits";
import type { Explanation, Ranked } from "../connection/protocol";
import { useView } from "../connection/views";
import { PanelSection } from "../editor/SidePanel";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { Term } from "../ui/Tooltip";
import { MixDots } from "./Mix";
import { NoTree } from "./NoTree";
import { pathOf, ROOT, useSelectedId } from "./state";
import { Working } from "./Working";
import { examplesOf } from "./wording";
import "./WhyPanel.css";

/** Why the selected node, or else the root, does what it does. */
export function WhyPanel({ sheet }: { sheet: string }) {
  const id = useSelectedId() ?? ROOT;
  const [examined, examine] = useState({ id, column: null as string | null });
  const column = examined.id === id ? examined.column : null;
  const { result, refusal } = useView(
    { kind: "tree_why", sheet, path: pathOf(id), column },
    { keepPrevious: true },
  );
  // After an edit, the tree is painted first.
  const why = useDeferredValue(result);
  const onExamine = useCallback((column: string) => examine({ id, column }), [id]);
  if (!why) return <NoTree refusal={refusal} title="Nothing to explain yet" />;
  return <Reasons sheet={sheet} why={why} onExamine={onExamine} />;
}

interface ExplainingProps {
  why: Explanation;
  onExamine: (column: string) => void;
}

const Reasons = memo(function Reasons({
  sheet,
  why,
  onExamine,
}: ExplainingProps & { sheet: string }) {
  const { path, conditions, mix, working, pinned } = why;
  const pin = (column: string | null) => edit({ kind: "pin", sheet, path, column });

  return (
    <div className="why">
      <PanelSection
        title={conditions.join(", ") || "The root"}
        action={<span className="why-count muted">{examplesOf(mix.examples)}</span>}
      >
        {why.is_gone && (
          <Banner tone="warning">The selected node is gone. This is the nearest one left.</Banner>
        )}
        {mix.examples > 0 && mix.mean === null && <MixDots mix={mix} largest={mix.examples} />}
        <p>{why.reason}</p>
        {why.tie && <p className="why-tie">{why.tie}</p>}
        {pinned && (
          <Button size="small" icon={PinOff} onPress={() => pin(null)}>
            Unpin {pinned}
          </Button>
        )}
      </PanelSection>
      {why.candidates.length > 0 && <Ranking why={why} onExamine={onExamine} />}
      {working && (
        <PanelSection
          title={`${working.is_chosen ? "Split" : "If split"} on ${working.name}`}
          action={
            working.can_pin && (
              <Button size="small" icon={Pin} onPress={() => pin(working.column)}>
                Pin it here
              </Button>
            )
          }
        >
          <Working working={working} />
        </PanelSection>
      )}
    </div>
  );
});

function Ranking({ why, onExamine }: ExplainingProps) {
  const hasRatios = why.candidates.some(({ ratio }) => ratio !== null);
  const unit = why.mix.mean === null ? "Information gain, in bits" : "Variance removed";
  const heads = (
    <span className="why-heads muted">
      <Term textbook={unit}>gain</Term>
      {hasRatios && <Term textbook="Gain ratio: the gain over the split's own entropy">ratio</Term>}
    </span>
  );
  return (
    <PanelSection title="What each column would tell" action={heads}>
      <ol className="why-ranking" aria-label="Columns by gain">
        {why.candidates.map((candidate) => (
          <li key={candidate.column}>
            <Candidate
              candidate={candidate}
              isExamined={candidate.column === why.working?.column}
              onPress={() => onExamine(candidate.column)}
            />
          </li>
        ))}
      </ol>
    </PanelSection>
  );
}

interface CandidateProps {
  candidate: Ranked;
  isExamined: boolean;
  onPress: () => void;
}

function Candidate({ candidate, isExamined, onPress }: CandidateProps) {
  const { name, gain, ratio, bar, is_chosen, is_tied, is_eligible } = candidate;
  return (
    <button
      type="button"
      aria-pressed={isExamined}
      data-chosen={is_chosen}
      className={is_eligible || is_chosen ? undefined : "muted"}
      onClick={onPress}
    >
      <span className="why-name">
        <span className="truncate" title={name}>
          {name}
        </span>{" "}
        {is_tied && <small>tie</small>}
      </span>{" "}
      <span className="why-bar">
        <i style={{ width: `${bar * 100}%` }} />
      </span>
      <span className="why-score tabular">{gain}</span>{" "}
      {ratio !== null && <span className="why-score tabular">{ratio}</span>}
    </button>
  );
}
