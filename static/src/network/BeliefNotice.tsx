import { reveal } from "../canvas/viewport";
import type { Refusal } from "../connection/protocol";
import { inOrder, useDocument } from "../document/store";
import { goToCell } from "../editor/state";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { useBeliefs } from "./beliefs";
import { labelOf } from "./drawing";
import { retract } from "./EvidenceChips";

/** Says why there are no bars, or why those on show are dimmed. */
export function BeliefNotice({ delay }: { delay?: "offline" | "late" }) {
  const refusal = useBeliefs((answer) => answer.refusal);
  const isEmpty = useDocument(({ nodes }) => nodes.size === 0);
  if (isEmpty) return null;
  if (delay === "offline") {
    return <Banner tone="warning">Beliefs are on hold until Hunchwork answers again.</Banner>;
  }
  if (delay) return <Banner>Working out the beliefs…</Banner>;
  if (!refusal) return null;
  return (
    <Banner tone="danger" action={<Remedy refusal={refusal} />}>
      {refusal.message}
    </Banner>
  );
}

function Remedy({ refusal: { kind, ids, row } }: { refusal: Refusal }) {
  const findings = useDocument((document) => document.findings);
  const newest = inOrder(findings).findLast(({ id }) => ids.includes(id));
  const culprit = kind === "impossible" ? newest?.id : ids[0];
  const node = useDocument(({ nodes }) => nodes.get(culprit ?? ""));
  if (!node) return null;
  if (kind === "impossible") {
    return (
      <Button size="small" onPress={() => retract(node.id)}>
        Retract {labelOf(node)}
      </Button>
    );
  }
  const goToRow = () => {
    goToCell({ node: node.id, row: row ?? 0 });
    reveal([node.id]);
  };
  return (
    <Button size="small" onPress={goToRow}>
      Go to the row
    </Button>
  );
}
