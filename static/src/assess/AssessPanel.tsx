import { FlaskConical } from "lucide-react";
import type { Assessed } from "../connection/protocol";
import { PanelSection } from "../editor/SidePanel";
import { EmptyState } from "../ui/EmptyState";
import { Confusion } from "./Confusion";
import { CurveSection } from "./CurveSection";
import { Hypotheses } from "./Hypotheses";
import { Overfitting } from "./Overfitting";
import { PlanControls, ShuffleButton, usePlan } from "./PlanControls";
import { RunStatus } from "./RunStatus";
import { Scores } from "./Scores";
import { useRun } from "./useRun";
import "./AssessPanel.css";

export function AssessPanel({ sheet }: { sheet: string }) {
  // Keyed, so that one table's findings are never kept on show for another.
  return <Assessment key={sheet} sheet={sheet} />;
}

function Assessment({ sheet }: { sheet: string }) {
  const { scheme, folds, testShare, seed } = usePlan();
  const plan = { folds, test_share: scheme === "split" ? testShare : null, seed };
  const run = useRun({ kind: "assessment", sheet, plan });
  const { found } = run;
  if (run.problem) {
    return (
      <EmptyState icon={FlaskConical} title="Nothing to test yet">
        {run.problem}
      </EmptyState>
    );
  }
  return (
    <div className="assess">
      <PanelSection title={found?.is_numeric ? "Error" : "Accuracy"} action={<ShuffleButton />}>
        {found && (
          <div className="findings" data-old={run.isOutOfDate}>
            <Scores found={found} />
          </div>
        )}
        <PlanControls />
        <RunStatus run={run} name="the test">
          {activity(found)}
        </RunStatus>
        {/* Last, so that its coming and going never moves a slider from under the pointer. */}
        {found && found.overfitting.length > 0 && (
          <div className="findings" data-old={run.isOutOfDate}>
            <Overfitting sheet={sheet} found={found} />
          </div>
        )}
      </PanelSection>
      <CurveSection sheet={sheet} />
      {found && !found.is_numeric && <Confusion found={found} isOutOfDate={run.isOutOfDate} />}
      {found && <Hypotheses space={found.space} />}
    </div>
  );
}

function activity(found: Assessed | null): string {
  if (!found) return "Testing…";
  if (found.checking) return `Trying without ${found.checking}…`;
  if (found.rounds < found.planned) return `Fold ${found.rounds} of ${found.planned}`;
  return found.method;
}
