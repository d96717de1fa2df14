import type { Traced } from "../connection/protocol";
import { Swatch } from "./Mix";
import { roughly } from "./wording";

/** What the tree answers for a row or a case, in one line. */
export function Verdict({ trace }: { trace: Traced }) {
  const { actual, turns } = trace;
  const { class_index, text: prediction, probability } = trace.prediction;
  const notes = new Set(turns.flatMap(({ note }) => (note ? `${note} value` : [])));
  if (actual !== null && actual !== prediction) notes.add(`the row says ${actual}`);
  return (
    <span className="verdict">
      Predicts <Swatch index={class_index} /> <b>{prediction}</b>
      {probability !== null && ` (${roughly(probability)})`}
      {notes.size > 0 && <em> · {[...notes].join(" · ")}</em>}
    </span>
  );
}
