import type { Story } from "../../connection/protocol";
import { useIsStale } from "../../connection/views";
import { Term } from "../../ui/Tooltip";
import { useStory, useWhyView } from "./focus";
import "./Sentence.css";

const PATTERNS: Record<Story["pattern"], { name: string; meaning: string }> = {
  predictive: { name: "Predictive", meaning: "From cause to effect, along the arcs" },
  diagnostic: { name: "Diagnostic", meaning: "From effect to cause, against the arcs" },
  "common-cause": { name: "Common cause", meaning: "Up to a shared cause, and down again" },
  "explaining-away": {
    name: "Explaining away",
    meaning: "One cause accounts for an observed effect, so another is needed less",
  },
  intercausal: { name: "Intercausal", meaning: "Between two causes, through an observed effect" },
  mixed: { name: "Mixed", meaning: "Along trails of several kinds at once" },
  independent: { name: "Independent", meaning: "d-separated: every trail is blocked" },
};

/** The pattern's name and the sentence that tells it. Its size follows the font's. */
export function Sentence() {
  const story = useStory();
  const isStale = useIsStale(useWhyView());
  const pattern = story && PATTERNS[story.pattern];
  return (
    <div className="sentence" role="status" aria-label="Why" aria-busy={isStale}>
      {pattern && (
        <>
          <h3>
            <Term textbook={pattern.meaning}>{pattern.name}</Term>
          </h3>
          <p>{story.text}</p>
        </>
      )}
    </div>
  );
}
