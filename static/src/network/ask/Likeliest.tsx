import { useState } from "react";
import { useIsStale, useView } from "../../connection/views";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { NodeLink } from "./NodeLink";
import { Chance, Problem } from "./Reply";

const VIEW = { kind: "likeliest" } as const;
const FIRST_SHOWN = 20;
const MORE_SHOWN = 200;

export function Likeliest() {
  const [{ result, refusal }, isStale] = [useView(VIEW), useIsStale(VIEW)];
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (refusal) return <Problem>{refusal.message}</Problem>;
  if (!result) return <p className="muted">Working it out…</p>;
  const { probability, picks } = result;
  if (picks.length === 0) return <p className="muted">Every node is observed.</p>;
  const surprises = picks.filter(({ alone }) => alone !== null).length;
  return (
    <div className="ask-list" aria-busy={isStale}>
      <Chance label="Chance of this explanation" chance={probability} />
      <p className="muted">
        The likeliest states taken together, given what is observed.
        {surprises > 0 &&
          ` For ${count(surprises, "node")}, listed first, another state is likelier taken alone.`}
      </p>
      <ul className="ask-picks" aria-label="Likeliest states">
        {picks.slice(0, shown).map(({ node, state, alone }) => (
          <li key={node}>
            <NodeLink id={node} />
            <span>
              <b>{state}</b>
              {alone !== null && <small> alone: {alone}</small>}
            </span>
          </li>
        ))}
      </ul>
      {picks.length > shown && (
        <Button size="small" onPress={() => setShown(shown + MORE_SHOWN)}>
          Show {Math.min(MORE_SHOWN, picks.length - shown)} more
        </Button>
      )}
    </div>
  );
}
