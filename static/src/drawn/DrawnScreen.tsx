import { create } from "zustand";
import { SidePanel, setPanel } from "../editor/SidePanel";
import { Cast } from "../mind/Cast";
import { Tabs } from "../ui/Tabs";
import { DrawnCanvas } from "./DrawnCanvas";
import { WorldPanel } from "./world/WorldPanel";
import "./DrawnScreen.css";

const useTab = create(() => ({ tab: "world" }));

export function showTab(tab: string): void {
  useTab.setState({ tab });
  setPanel("right", { isOpen: true });
}

/** A drawn tree, with the world that it runs in. */
export function DrawnScreen({ tree }: { tree: string }) {
  const { tab } = useTab();
  return (
    <>
      <div className="drawn-screen" data-tree={tree}>
        <DrawnCanvas tree={tree} />

        <Cast tree={tree} />
      </div>
      <SidePanel side="right" label="Details">
        <Tabs
          label="About the tree"
          value={tab}
          onChange={showTab}
          tabs={[
            { id: "world", label: "World", content: <WorldPanel tree={tree} /> },
            // Step.
            // Tune.
          ]}
        />
      </SidePanel>
    </>
  );
}
