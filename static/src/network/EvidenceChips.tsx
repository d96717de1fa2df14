import { CircleAlert, X } from "lucide-react";
import { focusShape, reveal } from "../canvas/viewport";
import { edit } from "../connection/edits";
import type { Finding, Node } from "../connection/protocol";
import { inOrder, useDocument } from "../document/store";
import { Button } from "../ui/Button";
import { useIsConflicting } from "./beliefs";
import { labelOf } from "./drawing";
import { EVIDENCE } from "./NodeHeader";

export function describeFinding({ kind, weights }: Finding, node: Node): string {
  if (kind === "likelihood") return `${labelOf(node)} weighed`;
  const states = node.states.filter(({ id }) => id in weights).map(({ name }) => name);
  return `${labelOf(node)} ${kind === "is" ? "=" : "≠"} ${states.join(", ")}`;
}

export function retract(node: string): void {
  focusShape();
  void edit({ kind: "retract", node });
}

export function clearEvidence(): void {
  focusShape();
  void edit({ kind: "clear_evidence" });
}

export function EvidenceChips() {
  const findings = useDocument((document) => document.findings);
  if (findings.size === 0) return null;
  return (
    <div className="evidence">
      <ul aria-label="Evidence">
        {inOrder(findings).map((finding) => (
          <Chip key={finding.id} finding={finding} />
        ))}
      </ul>
      <Button size="small" onPress={clearEvidence}>
        Clear
      </Button>
    </div>
  );
}

function Chip({ finding }: { finding: Finding }) {
  const node = useDocument(({ nodes }) => nodes.get(finding.id));
  const isConflicting = useIsConflicting(finding.id);
  if (!node) return null;
  const text = describeFinding(finding, node);
  const Icon = isConflicting ? CircleAlert : EVIDENCE[finding.kind].icon;
  return (
    <li className="evidence-chip" data-tone={isConflicting ? "danger" : "info"}>
      {/* Only a state's own button has a name that starts with "Node = state". */}
      <button
        type="button"
        aria-label={`Show ${labelOf(node)}`}
        title={text}
        onClick={() => reveal([node.id])}
      >
        <Icon size={13} aria-hidden />
        <span className="truncate">{text}</span>
      </button>
      <button
        type="button"
        aria-label={`Retract ${labelOf(node)}`}
        title="Retract"
        onClick={() => retract(node.id)}
      >
        <X size={13} aria-hidden />
      </button>
    </li>
  );
}
