import { FoldVertical, Pause, Play, StepBack, StepForward, UnfoldVertical, X } from "lucide-react";
import { memo, useEffect, useState } from "react";
import { selectOnly } from "../canvas/state";
import { Button, IconButton } from "../ui/Button";
import { setAllOpen } from "./folding";
import { pathOf, seek, useTree } from "./state";

const PLAY_MS = 1800;

const goTo = (step: number | null) => useTree.setState({ step });

interface StepperProps {
  splits: number;
  /** The id of the node that the present step has split. */
  current?: string;
  hasFolds: boolean;
}

/** Replays the learning one split at a time, selecting each, so that the Why panel follows. */
export function Stepper({ splits, current, hasFolds }: StepperProps) {
  const wanted = useTree(({ step }) => step);
  const [isPlaying, setPlaying] = useState(false);
  const step = wanted === null ? null : Math.min(wanted, splits);
  const isPlayable = isPlaying && step !== null && step < splits;

  useEffect(() => {
    if (current) seek(pathOf(current));
  }, [current]);

  useEffect(() => {
    if (!isPlayable) return setPlaying(false);
    const timer = setTimeout(() => goTo(step + 1), PLAY_MS);
    return () => clearTimeout(timer);
  }, [isPlayable, step]);

  if (step === null) return <AtRest hasSplits={splits > 0} hasFolds={hasFolds} />;

  function play() {
    if (step === splits) goTo(0);
    setPlaying(!isPlaying);
  }

  function stop() {
    goTo(null);
    selectOnly([]);
  }

  return (
    <div className="tree-steps">
      <IconButton
        icon={StepBack}
        label="Previous split"
        isDisabled={step === 0}
        onPress={() => goTo(step - 1)}
      />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? "Pause" : "Play"}
        onPress={play}
      />
      <IconButton
        icon={StepForward}
        label="Next split"
        autoFocus
        isDisabled={step === splits}
        onPress={() => goTo(step + 1)}
      />
      <IconButton icon={X} label="Back to the whole tree" onPress={stop} />
    </div>
  );
}

const AtRest = memo(function AtRest(props: { hasSplits: boolean; hasFolds: boolean }) {
  const isAllOpen = useTree((state) => state.isAllOpen);
  return (
    <div className="tree-steps">
      {(isAllOpen || props.hasFolds) && (
        <IconButton
          icon={isAllOpen ? FoldVertical : UnfoldVertical}
          label={isAllOpen ? "Show only the main branches" : "Open more of the tree"}
          onPress={() => setAllOpen(!isAllOpen)}
        />
      )}
      <Button size="small" icon={StepForward} isDisabled={!props.hasSplits} onPress={() => goTo(0)}>
        Step through
      </Button>
    </div>
  );
});
