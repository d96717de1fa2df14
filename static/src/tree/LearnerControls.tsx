import { memo, useRef, useState } from "react";
import { type EditOptions, edit } from "../connection/edits";
import type { Learner } from "../connection/protocol";
import { newId } from "../connection/socket";
import { useDocument } from "../document/store";
import { SegmentedControl } from "../ui/SegmentedControl";
import { Slider } from "../ui/Slider";

type Settings = Pick<Learner, "method" | "max_depth" | "min_leaf">;

const DEFAULTS: Settings = { method: "id3", max_depth: null, min_leaf: null };
const METHODS = [
  {
    id: "id3",
    label: <span title="Split on the highest gain, until the examples agree">ID3</span>,
  },
  { id: "c45", label: <span title="Split on the highest gain ratio, then prune">C4.5</span> },
] as const;
const DEPTHS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, null];
const LEAF_SIZES = [null, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100, 200, 500, 1000];

export const LearnerControls = memo(function LearnerControls({ sheet }: { sheet: string }) {
  const { method, max_depth, min_leaf } = useDocument((d) => d.learners.get(sheet)) ?? DEFAULTS;
  const least = method === "c45" ? 2 : 1; // What the method asks for by itself.
  const change = (changes: Partial<Settings>, options?: EditOptions) =>
    edit({ kind: "set_learner", sheet, ...changes }, options);
  return (
    <>
      <SegmentedControl
        label="Method"
        options={METHODS}
        value={method}
        onChange={(method) => change({ method })}
      />
      <Limit
        label="Depth"
        stops={DEPTHS}
        value={max_depth}
        format={(depth) => (depth ? `at most ${depth}` : "any")}
        onChange={(max_depth, options) => change({ max_depth }, options)}
      />
      <Limit
        label="Leaf size"
        stops={LEAF_SIZES.filter((size) => size === null || size > least)}
        value={min_leaf}
        format={(size) => ((size ?? least) > 1 ? `${size ?? least} or more` : "any")}
        onChange={(min_leaf, options) => change({ min_leaf }, options)}
      />
    </>
  );
});

interface LimitProps {
  label: string;
  /** Null, at one end, sets no limit. */
  stops: (number | null)[];
  value: number | null;
  format: (value: number | null) => string;
  onChange: (value: number | null, options: EditOptions) => Promise<unknown>;
}

/** The tree follows the drag, and the whole drag is one undo step. */
function Limit({ label, stops, value, format, onChange }: LimitProps) {
  const [dragged, setDragged] = useState<number | null>(null);
  const gesture = useRef(newId());
  const latest = useRef<Promise<unknown>>(null);
  // A document from elsewhere may hold a value between two stops.
  const nearest = stops.findIndex((stop) => stop !== null && value !== null && stop >= value);
  const saved = value === null ? stops.indexOf(null) : nearest < 0 ? stops.length - 1 : nearest;

  async function drag(index: number) {
    setDragged(index);
    const sent = onChange(stops[index] ?? null, { gesture: gesture.current, replaceable: true });
    latest.current = sent;
    await sent;
    if (latest.current === sent) setDragged(null);
  }

  return (
    <Slider
      label={label}
      maxValue={stops.length - 1}
      value={dragged ?? saved}
      format={(index) => format(dragged === null ? value : (stops[index] ?? null))}
      onChange={drag}
      onChangeEnd={() => Object.assign(gesture, { current: newId() })}
    />
  );
}
