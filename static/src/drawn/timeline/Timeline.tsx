import { ChevronDown, ChevronRight, Pause, Play, RotateCcw, StepForward } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { fit, isInView, scene } from "../../canvas/viewport";
import { useRun } from "../../mind/run";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { NumberField } from "../world/NumberField";
import { Ticks } from "./Ticks";
import {
  CAST_SIZES,
  MAX_TICKS,
  reset,
  setCastSize,
  setPlaying,
  showNow,
  step,
  useRunning,
  useTimeline,
} from "./useTimeline";
import "./Timeline.css";

/** Several characters run through the ticks, each with its own memory of random choices. */
export function Timeline({ tree }: { tree: string }) {
  const [isOpen, setOpen] = useState(false);
  useRunning(tree);
  function toggle() {
    setPlaying(false);
    showNow();
    // A tree that was all in view stays so, in the room that is left.
    const wasWhole = [...scene.boxes.values()].every(isInView);
    flushSync(() => setOpen(!isOpen));
    if (wasWhole) fit();
  }
  return (
    <section className="timeline" aria-label="Timeline">
      <header>
        <Button
          variant="quiet"
          size="small"
          icon={isOpen ? ChevronDown : ChevronRight}
          aria-expanded={isOpen}
          onPress={toggle}
        >
          Timeline
        </Button>
        {isOpen ? (
          <Controls tree={tree} />
        ) : (
          <span className="muted truncate">Run characters tick by tick</span>
        )}
      </header>
      {isOpen && <Ticks />}
    </section>
  );
}

function Controls({ tree }: { tree: string }) {
  const { rows, ticks, isPlaying } = useTimeline();
  const { seed, shown } = useRun();
  const isOver = ticks >= MAX_TICKS;
  return (
    <>
      <Button
        variant="primary"
        size="small"
        className="timeline-play"
        icon={isPlaying ? Pause : Play}
        isDisabled={isOver}
        onPress={() => setPlaying(!isPlaying)}
      >
        {isPlaying ? "Pause" : "Play"}
      </Button>
      <Button size="small" icon={StepForward} isDisabled={isOver} onPress={() => step(tree)}>
        Step
      </Button>
      <IconButton icon={RotateCcw} size="small" label="Reset" onPress={reset} />
      {isOver && <span className="muted">A run ends at {MAX_TICKS} ticks.</span>}
      {shown && !isPlaying && (
        <Button variant="quiet" size="small" onPress={showNow}>
          Back to now
        </Button>
      )}
      <div className="timeline-settings">
        <Select
          label="Characters"
          options={CAST_SIZES.map((size) => ({ id: `${size}`, label: `${size}` }))}
          value={`${rows.length}`}
          onChange={(size) => setCastSize(Number(size))}
        />
        <NumberField
          label="Seed"
          isWhole
          least={0}
          most={Number.MAX_SAFE_INTEGER}
          value={seed}
          onCommit={(to) => useRun.setState({ seed: to })}
        />
      </div>
    </>
  );
}
