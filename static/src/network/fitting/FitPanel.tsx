import { create } from "zustand";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { FocusPicker } from "../sums/FocusPicker";
import { Tuning } from "../tuning/Tuning";
import { Examples } from "./Examples";
import "./FitPanel.css";

const SOURCES = [
  { id: "examples", label: "From examples" },
  { id: "answer", label: "From the answer" },
] as const;

const useSource = create<{ source: "examples" | "answer" }>(() => ({ source: "examples" }));

/** Ways to come by the numbers other than typing them. */
export function FitPanel() {
  const { source } = useSource();
  return (
    <>
      <div className="fit-source">
        <SegmentedControl
          label="Where the numbers come from"
          options={SOURCES}
          value={source}
          onChange={(source) => useSource.setState({ source })}
        />
      </div>
      {source === "examples" ? (
        <Examples />
      ) : (
        <FocusPicker>
          {(node, state, hold) => (
            <Tuning key={`${node} ${state}`} target={node} state={state} onWish={hold} />
          )}
        </FocusPicker>
      )}
    </>
  );
}
