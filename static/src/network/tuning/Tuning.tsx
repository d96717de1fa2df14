import { useEffect, useState } from "react";
import type { BeliefAdvice } from "../../connection/protocol";
import { useIsStale, useView } from "../../connection/views";
import { pointAtCell } from "../../editor/state";
import { Banner } from "../../ui/Banner";
import { percent } from "../../ui/format";
import { Suggestions } from "./Suggestions";
import { Tornado } from "./Tornado";
import { Wanted } from "./Wanted";
import "./Tuning.css";

const OBSTACLES = {
  outweighed:
    "The linked examples outweigh your own numbers. Let yours count as more cases, under From examples.",
  em: "The linked examples have missing cells, whose estimates would shift with the change, so it would miss. Keep the fitted numbers first, under From examples.",
};

interface TuningProps {
  target: string;
  state: string;
  onWish: () => void;
}

/** Works back from the belief that the designer wants to the table entries that would give it. */
export function Tuning({ target, state, onWish }: TuningProps) {
  const [wanted, setWanted] = useState<number | null>(null);
  const view = { kind: "belief_advice", target, state, wanted } as const;
  const { result: advice, refusal } = useView(view, { keepPrevious: true });
  const isStale = useIsStale(view);
  useEffect(() => () => pointAtCell(null), []);
  function wish(belief: number) {
    setWanted(belief);
    onWish();
  }

  if (refusal) return <Banner tone="warning">{refusal.message}</Banner>;
  if (!advice || advice.belief === null) return <p className="muted">Working it out…</p>;
  const offered = advice.nearest ? [advice.nearest] : advice.suggestions;
  return (
    <>
      <Wanted subject={advice.subject} value={wanted ?? advice.belief} onChange={wish} />
      <p className="tuning-verdict" role="status">
        {verdict(advice, percent(advice.belief))}
      </p>
      {advice.obstacle && <Banner tone="warning">{OBSTACLES[advice.obstacle]}</Banner>}
      {offered.length > 0 && (
        <Suggestions target={target} state={state} changes={offered} isStale={isStale} />
      )}
      {advice.swings.length > 0 && <Tornado advice={advice} belief={advice.belief} />}
    </>
  );
}

function verdict(advice: BeliefAdvice, now: string): string {
  if (advice.is_met) return `It is ${now}, as you want.`;
  if (advice.swings.length === 0) return `It is ${now}, and no single entry can move it.`;
  if (advice.wanted === null) return `It is ${now} now. Type or drag what it should be.`;
  if (advice.suggestions.length > 0) return `It is ${now} now. Click a change to get there:`;
  const best = advice.nearest && ` The best reaches ${percent(advice.nearest.belief)}:`;
  return `It is ${now} now. No single entry can get there.${best ?? ""}`;
}
