import { useEffect } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { AssessPanel } from "../assess/AssessPanel";
import { useDocument } from "../document/store";
import { useTruthTabs } from "../drawn/tune/TruthPanel";
import { SidePanel } from "../editor/SidePanel";
import { TrainPanel } from "../train/TrainPanel";
import { RulesPanel } from "../tree/RulesPanel";
import { TreePane } from "../tree/TreePane";
import { TryPanel } from "../tree/TryPanel";
import { WhyPanel } from "../tree/WhyPanel";
import { Splitter } from "../ui/Splitter";
import { Tabs } from "../ui/Tabs";
import { resetFocus } from "./focus";
import { TablePane } from "./TablePane";
import "./TableScreen.css";

const LEAST = { beside: 320, below: 140 };
const MOST_OF_WINDOW = { beside: 0.55, below: 0.8 };

const useSplit = create(
  persist(
    () => ({
      side: "below" as "beside" | "below",
      beside: Math.round(innerWidth * 0.36),
      below: Math.round(innerHeight * 0.4),
    }),
    { name: "hunchwork-table-split" },
  ),
);

/** An example table, with the tree that is learned from it. */
export function TableScreen({ sheet }: { sheet: string }) {
  const { side, ...sizes } = useSplit();
  const isBeside = side === "beside";
  const max = Math.round((isBeside ? innerWidth : innerHeight) * MOST_OF_WINDOW[side]);
  const size = Math.min(sizes[side], max);
  const truth = useTruthTabs(sheet);
  const isInTraining = useDocument(({ sheets }) =>
    sheets.get(sheet)?.columns.some(({ offers }) => offers.length > 0),
  );
  useEffect(() => resetFocus, []);
  return (
    <>
      <div className="table-screen" data-side={side}>
        <div className="table-screen-tree">
          <TreePane sheet={sheet} />
        </div>
        <Splitter
          label="Resize the table"
          panel={isBeside ? "left" : "bottom"}
          size={size}
          min={LEAST[side]}
          max={max}
          onChange={(size) => useSplit.setState({ [side]: size })}
        />
        <div className="table-screen-table" style={{ flexBasis: size }}>
          <TablePane
            id={sheet}
            isBeside={isBeside}
            onTurn={() => useSplit.setState({ side: isBeside ? "below" : "beside" })}
          />
        </div>
      </div>
      <SidePanel side="right" label="Details">
        <Tabs
          label="About the tree"
          defaultValue={isInTraining ? "train" : "why"}
          tabs={[
            { id: "why", label: "Why", content: <WhyPanel sheet={sheet} /> },
            { id: "try", label: "Try", content: <TryPanel sheet={sheet} /> },
            { id: "train", label: "Train", content: <TrainPanel sheet={sheet} /> },
            { id: "rules", label: "Rules", content: <RulesPanel sheet={sheet} /> },
            { id: "assess", label: "Assess", content: <AssessPanel sheet={sheet} /> },
            ...truth,
          ]}
        />
      </SidePanel>
    </>
  );
}
