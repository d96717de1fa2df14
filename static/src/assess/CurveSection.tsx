import { Maximize2 } from "lucide-react";
import { useState } from "react";
import { PanelSection } from "../editor/SidePanel";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CurveChart, CurveTable } from "./CurveChart";
import { usePlan } from "./PlanControls";
import { RunStatus } from "./RunStatus";
import { useRun } from "./useRun";

export function CurveSection({ sheet }: { sheet: string }) {
  const seed = usePlan((plan) => plan.seed);
  const run = useRun({ kind: "learning_curve", sheet, seed });
  const [isLarge, setLarge] = useState(false);
  const curve = run.found;
  const status = (
    <RunStatus run={run} name="the learning curve">
      {run.state === "done" && curve
        ? `Mean of ${curve.repeats} random splits, with their spread`
        : "Learning…"}
    </RunStatus>
  );
  return (
    <PanelSection
      title="Learning curve"
      action={
        <IconButton
          size="small"
          icon={Maximize2}
          label="Enlarge the learning curve"
          isDisabled={!curve}
          onPress={() => setLarge(true)}
        />
      }
    >
      {curve && (
        <div className="findings" data-old={run.isOutOfDate}>
          <CurveChart curve={curve} height={180} />
        </div>
      )}
      {run.problem ? <p className="muted">{run.problem}</p> : status}
      <Dialog title="Learning curve" width={1040} isOpen={isLarge} onClose={() => setLarge(false)}>
        {curve && (
          <div className="curve-large findings" data-old={run.isOutOfDate}>
            <CurveChart curve={curve} height={420} />
            <CurveTable curve={curve} />
          </div>
        )}
        {status}
        <p className="muted">
          If the line for new rows is still improving at the right, more examples will help. The
          bands reach one standard deviation either side of the mean.
        </p>
      </Dialog>
    </PanelSection>
  );
}
