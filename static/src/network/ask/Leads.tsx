import { useState } from "react";
import type { Lead } from "../../connection/protocol";
import { useIsStale, useView } from "../../connection/views";
import { Button } from "../../ui/Button";
import { percent } from "../../ui/format";
import { useFocus } from "../why/focus";
import { NodeLink } from "./NodeLink";
import { Bar, Problem } from "./Reply";

const FIRST_SHOWN = 4;

export function Leads() {
  const [isLong, setIsLong] = useState(false);
  const focus = useFocus();
  const view = focus && ({ kind: "leads", target: focus.node, state: focus.state } as const);
  const [{ result, refusal }, isStale] = [useView(view, { keepPrevious: true }), useIsStale(view)];
  if (!view) return <p className="muted">Select the node that you want to know more about.</p>;
  if (refusal) return <Problem>{refusal.message}</Problem>;
  if (!result) return <p className="muted">Working it out…</p>;
  const { subject, belief, bits, leads } = result;
  if (bits === 0) {
    return (
      <p className="muted">
        There is no doubt left about <b>{subject}</b>. Select another node.
      </p>
    );
  }
  return (
    <>
      <p className="muted">
        {leads.length > 0 ? "To learn about" : "No other node can now say anything about"}{" "}
        <b>{subject}</b>, which is at {percent(belief)}
        {leads.length > 0 ? ":" : "."}
      </p>
      {leads.length > 0 && (
        <ol className="ask-list" aria-label="Nodes to check" aria-busy={isStale}>
          {leads.slice(0, isLong ? undefined : FIRST_SHOWN).map((lead) => (
            <LeadRow key={lead.node} lead={lead} />
          ))}
        </ol>
      )}
      {leads.length > FIRST_SHOWN && (
        <Button size="small" onPress={() => setIsLong(!isLong)}>
          {isLong ? "Show fewer" : `Show ${leads.length - FIRST_SHOWN} more`}
        </Button>
      )}
    </>
  );
}

function LeadRow({ lead: { node, bits, share, prospects } }: { lead: Lead }) {
  return (
    <li className="ask-lead">
      <div title={`On average it removes ${percent(share)} of the doubt`}>
        <NodeLink id={node} />
        <Bar share={share} />
        <span className="muted tabular">{bits < 0.001 ? "<0.001" : bits.toFixed(3)} bits</span>
      </div>
      <ul>
        {prospects.map(({ state, chance, belief }) => (
          <li key={state} title={`This outcome has a chance of ${percent(chance)}`}>
            if {state} → <b>{percent(belief)}</b>
          </li>
        ))}
      </ul>
    </li>
  );
}
