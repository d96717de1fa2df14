import { Play, Square } from "lucide-react";
import { Button } from "../ui/Button";
import { ProgressBar } from "../ui/ProgressBar";
import type { Run } from "./useRun";

interface RunStatusProps {
  run: Run<unknown>;
  /** Such as "the learning curve". */
  name: string;
  /** What is being done, or how the finished result was made. */
  children: string;
}

/** One line of constant height, so that nothing jumps as work starts and ends. */
export function RunStatus({ run, name, children }: RunStatusProps) {
  const isStopped = run.state === "stopped";
  const words = isStopped
    ? `Stopped early${run.isOutOfDate ? ", and out of date" : ""}`
    : run.isOutOfDate
      ? "Out of date"
      : children;
  return (
    <div className="run-status" data-state={run.state}>
      <span className="muted">{words}</span>
      {run.state === "running" && (
        <ProgressBar label={`Progress of ${name}`} value={run.progress} />
      )}
      {run.state !== "done" && (
        <Button
          size="small"
          icon={isStopped ? Play : Square}
          aria-label={isStopped ? `Run again: ${name}` : `Stop ${name}`}
          onPress={isStopped ? run.start : run.stop}
        >
          {isStopped ? "Run again" : "Stop"}
        </Button>
      )}
    </div>
  );
}
