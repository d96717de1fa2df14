import { Ban, Check } from "lucide-react";
import { type MouseEvent, memo } from "react";
import { edit } from "../connection/edits";
import type { Finding, State } from "../connection/protocol";
import { useDocument } from "../document/store";
import { percent, points } from "../ui/format";
import { useBeliefs } from "./beliefs";

const VISIBLE_CHANGE = 0.0005;

interface StateRowProps {
  node: string;
  nodeName: string;
  state: State;
}

export function markOf(finding: Finding | undefined, state: string) {
  const weight = finding?.weights[state];
  if (finding?.kind === "likelihood") return weight ?? 1;
  if (weight === undefined) return undefined;
  return finding?.kind === "is" ? "observed" : "ruled out";
}

export function toggleState(node: string, state: string, isRulingOut = false): void {
  if (isRulingOut) void edit({ kind: "rule_out", node, state });
  else void edit({ kind: "observe", node, state, toggle: true });
}

/** A state with its belief. Pressing it observes it. */
export const StateRow = memo(function StateRow({ node, nodeName, state }: StateRowProps) {
  const belief = useBeliefs(({ result }) => result?.nodes[node]?.[state.id]);
  const mark = useDocument(({ findings }) => markOf(findings.get(node), state.id));
  const earlier = useBeliefs(({ result }) => result?.before[node]?.[state.id]);
  const isObserved = useDocument(({ findings }) => findings.get(node)?.kind === "is");
  const change = earlier === undefined || belief === undefined || isObserved ? 0 : belief - earlier;
  const before = Math.abs(change) >= VISIBLE_CHANGE ? earlier : undefined;
  const weight = typeof mark === "number" ? Number(mark.toPrecision(2)) : null;
  const shown = belief === undefined ? "" : percent(belief);
  const remarks = [
    shown,
    before !== undefined && `was ${percent(before)}`,
    mark === "ruled out" && mark,
    weight !== null && `weight ${weight}`,
  ];

  function onClick(event: MouseEvent) {
    // Selecting the node would open its table and move the canvas from under the next click.
    event.stopPropagation();
    toggleState(node, state.id, event.shiftKey);
  }

  return (
    <button
      type="button"
      className="state-row"
      aria-label={[`${nodeName} = ${state.name}`, ...remarks].filter(Boolean).join(", ")}
      aria-pressed={mark === "observed"}
      data-state={state.id}
      data-ruled-out={mark === "ruled out" || undefined}
      data-own-menu
      onClick={onClick}
    >
      {belief !== undefined && (
        <span className="state-bar" style={{ width: `${(belief * 100).toFixed(1)}%` }} />
      )}
      {before !== undefined && (
        <span className="state-before" style={{ left: `${(before * 100).toFixed(1)}%` }} />
      )}
      {mark === "observed" && <Check size={13} strokeWidth={3} aria-hidden />}
      {mark === "ruled out" && <Ban size={12} aria-hidden />}
      <span className="state-name truncate" title={state.name}>
        {state.name}
      </span>
      {weight !== null && <span className="state-weight">×{weight}</span>}
      <span
        className="state-belief tabular"
        data-change={before === undefined ? undefined : points(change)}
      >
        {shown}
      </span>
    </button>
  );
});
