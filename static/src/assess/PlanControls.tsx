import { Shuffle } from "lucide-react";
import { create } from "zustand";
import { IconButton } from "../ui/Button";
import { SegmentedControl } from "../ui/SegmentedControl";
import { Slider } from "../ui/Slider";

const SCHEMES = [
  { id: "folds", label: "Cross-validate" },
  { id: "split", label: "Split once" },
] as const;

/** Kept outside the panel, so that a visit to another tab does not reset it. */
export const usePlan = create(() => ({
  scheme: "folds" as (typeof SCHEMES)[number]["id"],
  folds: 10,
  testShare: 0.3,
  seed: 0,
}));

export function ShuffleButton() {
  const seed = usePlan((plan) => plan.seed);
  return (
    <span className="seed muted tabular">
      Seed {seed}
      <IconButton
        size="small"
        icon={Shuffle}
        label="Shuffle with the next seed"
        onPress={() => usePlan.setState({ seed: seed + 1 })}
      />
    </span>
  );
}

export function PlanControls() {
  const { scheme, folds, testShare } = usePlan();
  return (
    <>
      <SegmentedControl
        label="How to test"
        options={SCHEMES}
        value={scheme}
        onChange={(scheme) => usePlan.setState({ scheme })}
      />
      {scheme === "folds" ? (
        <Slider
          key="folds"
          label="Folds"
          minValue={2}
          maxValue={20}
          value={folds}
          onChange={(folds) => usePlan.setState({ folds })}
        />
      ) : (
        <Slider
          key="share"
          label="Rows kept back for testing"
          minValue={0.05}
          maxValue={0.95}
          step={0.05}
          formatOptions={{ style: "percent" }}
          value={testShare}
          onChange={(testShare) => usePlan.setState({ testShare })}
        />
      )}
    </>
  );
}
