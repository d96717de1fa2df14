import { MessageCircleQuestion } from "lucide-react";
import { useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { EmptyState } from "../../ui/EmptyState";
import { Fold } from "./Fold";
import { Leads } from "./Leads";
import { Likeliest } from "./Likeliest";
import { Pinned } from "./Pinned";
import { Question } from "./Question";
import { Chance, Problem } from "./Reply";
import "./AskPanel.css";

export function AskPanel() {
  const isEmpty = useDocument(({ nodes }) => nodes.size === 0);
  const hasEvidence = useDocument(({ findings }) => findings.size > 0);
  if (isEmpty) {
    return (
      <EmptyState icon={MessageCircleQuestion} title="Nothing to ask about yet">
        Add a node, then ask for any probability here.
      </EmptyState>
    );
  }
  return (
    <div className="ask">
      <Question />
      <Pinned />
      {hasEvidence && <EvidenceChance />}
      <Fold title="What should I check next?" flag="isLeadsOpen">
        <Leads />
      </Fold>
      <Fold title="Most likely explanation" flag="isLikeliestOpen">
        <Likeliest />
      </Fold>
    </div>
  );
}

function EvidenceChance() {
  const { result, refusal } = useView({ kind: "evidence_chance" });
  return (
    <PanelSection title="Chance of the observations">
      {refusal && <Problem>{refusal.message}</Problem>}
      {result && <Chance label="Chance of the observations" chance={result} />}
    </PanelSection>
  );
}
