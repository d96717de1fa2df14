import { useDeferredValue } from "react";
import { create } from "zustand";
import { useDocument } from "../document/store";
import { setPanel } from "../editor/SidePanel";
import { useEditor } from "../editor/state";
import { Tabs } from "../ui/Tabs";
import { AskPanel } from "./ask/AskPanel";
import { FitPanel } from "./fitting/FitPanel";
import { CountPanel } from "./frequencies/CountPanel";
import { Inspector } from "./inspector/Inspector";
import { SumsPanel } from "./sums/SumsPanel";
import { WhyPanel } from "./why/WhyPanel";

/** The tab that the user has asked for. Until they do, the panel follows what they are doing. */
const useTab = create<{ chosen: string | null }>(() => ({ chosen: null }));

export function showTab(chosen: string): void {
  useTab.setState({ chosen });
  setPanel("right", { isOpen: true });
}

// Observing a state asks "why?", but not of someone who is reading the sums or a query.
useDocument.subscribe(({ findings }, before) => {
  if (findings === before.findings || useTab.getState().chosen !== "node") return;
  const isClick = !document.activeElement?.closest(".side-panel");
  if (isClick) useTab.setState({ chosen: null });
});

export function NetworkPanel() {
  const { chosen } = useTab();
  const hasEvidence = useDocument(({ findings }) => findings.size > 0);
  const isDrawing = useEditor(({ selection }) => selection.length > 0);
  const isEmpty = useDocument(({ nodes }) => nodes.size === 0);
  // Deferred, so that a click's beliefs are painted before a whole panel is built.
  const natural = useDeferredValue(!hasEvidence && (isDrawing || isEmpty) ? "node" : "why");
  const inspector = (
    <div onFocusCapture={() => useTab.setState({ chosen: "node" })}>
      <Inspector />
    </div>
  );
  return (
    <Tabs
      label="About the network"
      value={chosen ?? natural}
      onChange={showTab}
      tabs={[
        { id: "why", label: "Why", content: <WhyPanel /> },
        { id: "sums", label: "Sums", content: <SumsPanel /> },
        { id: "count", label: "Count", content: <CountPanel /> },
        { id: "ask", label: "Ask", content: <AskPanel /> },
        { id: "fit", label: "Fit", content: <FitPanel /> },
        { id: "node", label: "Node", content: inspector },
      ]}
    />
  );
}
