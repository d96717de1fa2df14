import { useEffect } from "react";
import { create } from "zustand";
import { SidePanel, setPanel } from "../editor/SidePanel";
import { Cast } from "../mind/Cast";
import { Tabs } from "../ui/Tabs";
import { DrawnCanvas } from "./DrawnCanvas";
import { StepPanel, useSelectedStep } from "./inspector/StepPanel";
import { Timeline } from "./timeline/Timeline";
import { TunePanel } from "./tune/TunePanel";
import { WorldPanel } from "./world/WorldPanel";
import "./DrawnScreen.css";

const useTab = create(() => ({ tab: "world" }));

export function showTab(tab: string): void {
  useTab.setState({ tab });
  setPanel("right", { isOpen: true });
}

/** The Step tab comes forward for a selected step, and gives way again afterwards. */
function useStepTab(step: string | undefined): void {
  useEffect(() => {
    if (!step) return;
    const before = useTab.getState();
    useTab.setState({ tab: "step" });
    return () => useTab.setState((now) => (now.tab === "step" ? before : now));
  }, [step]);
}

/** A drawn tree, with the world that it runs in. */
export function DrawnScreen({ tree }: { tree: string }) {
  const { tab } = useTab();
  useStepTab(useSelectedStep()?.id);
  return (
    <>
      <div className="drawn-screen" data-tree={tree}>
        <DrawnCanvas tree={tree} />

        <Cast tree={tree} />
        <Timeline key={tree} tree={tree} />
      </div>
      <SidePanel side="right" label="Details">
        <Tabs
          label="About the tree"
          value={tab}
          onChange={showTab}
          tabs={[
            { id: "world", label: "World", content: <WorldPanel tree={tree} /> },
            { id: "step", label: "Step", content: <StepPanel tree={tree} /> },
            { id: "tune", label: "Tune", content: <TunePanel tree={tree} /> },
          ]}
        />
      </SidePanel>
    </>
  );
}
