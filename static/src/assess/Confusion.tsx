import { Maximize2 } from "lucide-react";
import { useEffect, useState } from "react";
import type { Assessed, ConfusionCell } from "../connection/protocol";
import { PanelSection } from "../editor/SidePanel";
import { showRows, useTableFocus } from "../table/focus";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { CommonestMistakes, describeCell, Matrix, MOST_NAMED } from "./Matrix";

export function Confusion({ found, isOutOfDate }: { found: Assessed; isOutOfDate: boolean }) {
  const { run, plan, classes, cells } = found;
  const [isLarge, setLarge] = useState(false);
  const shown = useTableFocus((focus) => focus.shown);
  const chosen = shown?.among.kind === "confusion" ? shown.among : null;
  const isFinished = found.rounds === found.planned;

  // A newer test puts other rows in the chosen cell.
  useEffect(() => {
    if (!shown || !chosen || !isFinished || chosen.run === run) return;
    showRows({ ...shown, among: { ...chosen, run, plan } });
  }, [shown, chosen, isFinished, run, plan]);

  const isChosen = (cell: ConfusionCell) =>
    cell.actual === chosen?.actual && cell.predicted === chosen.predicted;

  function choose(cell: ConfusionCell) {
    const { actual, predicted } = cell;
    const among = { kind: "confusion", run, plan, actual, predicted } as const;
    showRows(isChosen(cell) ? null : { label: describeCell(cell), among });
    setLarge(false);
  }

  const props = { cells, isChosen, onChoose: isFinished ? choose : null };
  const isSmall = !!classes && classes.length <= MOST_NAMED;
  return (
    <PanelSection
      title={isSmall ? "Confusion matrix" : "Commonest mistakes"}
      action={
        classes && (
          <Button size="small" variant="quiet" icon={Maximize2} onPress={() => setLarge(true)}>
            {isSmall ? "Enlarge" : "Full matrix"}
          </Button>
        )
      }
    >
      <div className="findings" data-old={isOutOfDate}>
        {isSmall ? (
          <Matrix classes={classes} {...props} />
        ) : (
          <CommonestMistakes most={6} {...props} />
        )}
      </div>
      <p className="muted">
        {isFinished ? "Choose a count to see its rows." : "Counts so far: the test is unfinished."}
      </p>
      <Dialog
        title="Confusion matrix"
        width={isSmall ? 720 : 1100}
        isOpen={isLarge}
        onClose={() => setLarge(false)}
      >
        {classes && <Matrix classes={classes} {...props} />}
      </Dialog>
    </PanelSection>
  );
}
