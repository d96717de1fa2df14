import { Check } from "lucide-react";
import { memo, useMemo, useState } from "react";
import { edit } from "../../connection/edits";
import type { Node, State } from "../../connection/protocol";
import { useViewStore } from "../../connection/views";
import { type DocumentState, inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { BELIEFS, BeliefsContext, useBeliefs } from "../../network/beliefs";
import { labelOf } from "../../network/drawing";
import { markOf, toggleState } from "../../network/StateRow";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { percent } from "../../ui/format";
import "./Observations.css";

const PAGE = 12;

type Sources = Pick<DocumentState, "nodes" | "steps" | "scales">;

/** The nodes whose beliefs are tested, then those joined to them, nearest first, then the rest. */
function nearestFirst({ nodes, steps, scales }: Sources, tree?: string): Node[] {
  const found = new Set<string | undefined>();
  for (const { test, tree: owner } of inOrder(steps)) {
    if (tree && owner !== tree) continue;
    if (test?.kind === "belief") found.add(test.node);
    if (test?.kind === "band") found.add(scales.get(test.scale)?.node);
  }
  if (!tree) for (const scale of scales.values()) found.add(scale.node);
  const all = inOrder(nodes);
  const neighbours = new Map(all.map(({ id, parents }) => [id, [...parents]]));
  for (const { id, parents } of all) for (const parent of parents) neighbours.get(parent)?.push(id);
  for (const id of found) for (const next of neighbours.get(id ?? "") ?? []) found.add(next);
  for (const { id } of all) found.add(id);
  return [...found].flatMap((id) => nodes.get(id ?? "") ?? []);
}

/** The network's nodes, to observe and retract away from its canvas. */
export function Observations({ tree }: { tree?: string }) {
  const nodes = useDocument((document) => document.nodes);
  const steps = useDocument((document) => document.steps);
  const scales = useDocument((document) => document.scales);
  const findings = useDocument((document) => document.findings);
  const beliefs = useViewStore(nodes.size > 0 ? BELIEFS : null);
  const [search, setSearch] = useState("");
  const [room, setRoom] = useState(PAGE);
  const ranked = useMemo(
    () => nearestFirst({ nodes, steps, scales }, tree),
    [nodes, steps, scales, tree],
  );
  if (nodes.size === 0) return null;
  const wanted = search.trim().toLowerCase();
  const matches = ranked.filter(({ name, title }) =>
    `${name} ${title}`.toLowerCase().includes(wanted),
  );
  const shown = matches.filter(({ id }, place) => place < room || findings.has(id));
  const clear = findings.size > 0 && (
    <Button variant="quiet" size="small" onPress={() => edit({ kind: "clear_evidence" })}>
      Retract all
    </Button>
  );
  return (
    <BeliefsContext value={beliefs}>
      <PanelSection title="Observations" action={clear}>
        <Refused />
        {(nodes.size > PAGE || search) && (
          <input
            type="search"
            className="input"
            aria-label="Find a node to observe"
            placeholder="Find a node"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
        {shown.length === 0 && <p className="muted">No node has that name.</p>}
        {shown.map((node) => (
          <Observable key={node.id} node={node} />
        ))}
        {shown.length < matches.length && (
          <Button size="small" onPress={() => setRoom(room * 3)}>
            Show more ({(matches.length - shown.length).toLocaleString("en")} left)
          </Button>
        )}
      </PanelSection>
    </BeliefsContext>
  );
}

function Refused() {
  const refusal = useBeliefs((answer) => answer.refusal);
  return refusal && <Banner tone="danger">{refusal.message}</Banner>;
}

const Observable = memo(function Observable({ node }: { node: Node }) {
  const isWeighed = useDocument(({ findings }) => findings.get(node.id)?.kind === "likelihood");
  return (
    <div className="observable">
      <span className="truncate" title={labelOf(node)}>
        {labelOf(node)} {isWeighed && <span className="muted">(weighed)</span>}
      </span>
      <div>
        {node.states.map((state) => (
          <StateChip key={state.id} node={node} state={state} />
        ))}
      </div>
    </div>
  );
});

function StateChip({ node, state }: { node: Node; state: State }) {
  const belief = useBeliefs(({ result }) => result?.nodes[node.id]?.[state.id]);
  const mark = useDocument(({ findings }) => markOf(findings.get(node.id), state.id));
  const shown = belief === undefined ? "" : percent(belief);
  const remarks = [shown, mark === "ruled out" && mark].filter(Boolean);
  return (
    <button
      type="button"
      className="state-chip"
      aria-label={[`Observe ${labelOf(node)} as ${state.name}`, ...remarks].join(", ")}
      aria-pressed={mark === "observed"}
      data-ruled-out={mark === "ruled out" || undefined}
      title={state.name}
      style={{ backgroundSize: `${(belief ?? 0) * 100}% 100%` }}
      onClick={(event) => toggleState(node.id, state.id, event.shiftKey)}
    >
      {mark === "observed" && <Check size={12} strokeWidth={3} aria-hidden />}
      <span className="truncate">{state.name}</span>
      {mark !== "observed" && <span className="tabular">{shown}</span>}
    </button>
  );
}
