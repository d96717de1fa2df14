import type { Space } from "../connection/protocol";
import { PanelSection } from "../editor/SidePanel";
import { ProgressBar } from "../ui/ProgressBar";
import { Term } from "../ui/Tooltip";

/** Raises what follows the caret in "2^64". */
function Power({ children }: { children: string }) {
  const [before, exponent, after] = children.split(/\^([\d,]+)/);
  return (
    <b>
      {before}
      {exponent && <span className="visually-hidden"> to the power </span>}
      {exponent && <sup>{exponent}</sup>}
      {after}
    </b>
  );
}

export function Hypotheses({ space }: { space: Space }) {
  const isComplete = space.remaining === "1";
  return (
    <PanelSection title="How much the examples settle">
      <p>
        The examples cover <b>{space.covered.toLocaleString("en")}</b> of the{" "}
        <Power>{space.situations}</Power>{" "}
        <Term textbook="Instance space: every combination of attribute values">situations</Term>{" "}
        that the attributes allow.
      </p>
      <ProgressBar label="Situations covered" value={space.share} />
      <dl className="hypotheses">
        <dt>
          <Term textbook="Hypothesis space: every way to give each situation an answer">
            Possible behaviours
          </Term>
        </dt>
        <dd>
          {space.formula && <Power>{space.formula}</Power>}
          {space.formula && ", which is "}
          <Power>{space.hypotheses}</Power>
        </dd>
        <dt>
          <Term textbook="Version space: the hypotheses that differ only in situations never seen">
            Left open by the examples
          </Term>
        </dt>
        <dd>
          <Power>{space.remaining}</Power>
        </dd>
      </dl>
      {!isComplete && (
        <p className="muted">The learner picks a small tree from these, and hopes it is right.</p>
      )}
      {space.note && <p className="muted">{space.note}</p>}
    </PanelSection>
  );
}
