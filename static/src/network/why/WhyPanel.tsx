import { Sigma } from "lucide-react";
import type { Course } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useAbout, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { points } from "../../ui/format";
import { Switch } from "../../ui/Switch";
import { Term } from "../../ui/Tooltip";
import { labelOf } from "../drawing";
import { showTab } from "../NetworkPanel";
import { useFocus, useStory, useSubject, useWhyView } from "./focus";
import { useOverlays } from "./marks";
import { Sentence } from "./Sentence";
import { StepChart, useCourse } from "./StepChart";
import "./WhyPanel.css";

export function WhyPanel() {
  const view = useWhyView();
  const { result, refusal } = useView(view, { keepPrevious: true });
  const course = useCourse();
  return (
    <>
      <div className="why-lead">
        <Sentence />
        {result?.story && (
          <Button size="small" icon={Sigma} onPress={() => showTab("sums")}>
            Show the sums
          </Button>
        )}
        {!view && <Invitation />}
        {refusal && <Banner tone="warning">{refusal.message}</Banner>}
        {result && !result.story && (
          <p className="muted">Every node is observed, so there is no belief left to move.</p>
        )}
      </div>
      {course && (
        <PanelSection title={`${course.subject}, step by step`}>
          <StepChart />
        </PanelSection>
      )}
      {course && course.weights.length > 1 && <Weights course={course} />}
      <Overlays />
    </>
  );
}

function Invitation() {
  const description = useAbout()?.description;
  return (
    <>
      <h3>Nothing is observed yet</h3>
      {description && <p>{description}</p>}
      <p className="muted">
        Click a state to observe it. This panel then says what moved, and why.
      </p>
    </>
  );
}

function Weights({ course: { subject, weights } }: { course: Course }) {
  const news = useStory()?.news;
  const observed = useDocument(({ findings }) => findings.size);
  const most = Math.max(...weights.map(({ change }) => Math.abs(change))) || 1;
  return (
    <PanelSection title={`What matters to ${subject}`}>
      <ol className="why-weights" aria-label="Observations by weight">
        {weights.map(({ node, label, change }) => (
          <li key={node}>
            <button
              type="button"
              aria-current={node === news}
              onClick={() => useSubject.setState({ news: node })}
            >
              <span className="truncate" title={label}>
                {label}
              </span>
              <span className="why-weight">
                <span
                  data-falls={change < 0 || undefined}
                  style={{ width: `${(50 * Math.abs(change)) / most}%` }}
                />
              </span>
              <span className="tabular">{change ? points(change) : "nothing"}</span>
            </button>
          </li>
        ))}
      </ol>
      <p className="muted">
        The points that each adds, given all the others. Click one to have it explained.
        {observed > weights.length &&
          ` Of ${observed} observations, the newest that can matter are weighed.`}
      </p>
    </PanelSection>
  );
}

function Overlays() {
  const { showsTrails, dimsUninformative } = useOverlays();
  const focus = useFocus();
  const node = useDocument(({ nodes }) => nodes.get(focus?.node ?? ""));
  return (
    <PanelSection title={<Term textbook="Active trails and d-separation">On the canvas</Term>}>
      <Switch
        isSelected={showsTrails}
        onChange={(showsTrails) => useOverlays.setState({ showsTrails })}
      >
        Light the trails that the news takes
      </Switch>
      <Switch
        isSelected={dimsUninformative}
        onChange={(dimsUninformative) => useOverlays.setState({ dimsUninformative })}
      >
        Dim what says nothing about {node ? labelOf(node) : "the selected node"}
      </Switch>
    </PanelSection>
  );
}
