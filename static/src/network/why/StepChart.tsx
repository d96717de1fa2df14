import type { Course } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { percent } from "../../ui/format";
import { useStory } from "./focus";
import "./StepChart.css";

/** How the explained belief got where it is, and what each observation adds to it. */
export function useCourse(): Course | null {
  const story = useStory();
  const view = story && ({ kind: "course", target: story.target, state: story.state } as const);
  return useView(view, { keepPrevious: true }).result;
}

/** The explained belief after each observation in turn. Its size follows the font's. */
export function StepChart() {
  const course = useCourse();
  if (!course) return null;
  return (
    <ol className="step-chart" aria-label={`${course.subject} after each observation`}>
      {course.steps.map(({ node, label, chance }, i) => {
        const from = course.steps[i - 1]?.chance ?? chance;
        const riser = {
          bottom: `${Math.min(from, chance) * 100}%`,
          height: `${Math.abs(chance - from) * 100}%`,
        };
        return (
          <li key={node ?? ""}>
            <span className="step-label" title={label}>
              {label}
            </span>
            <span className="step-plot">
              <span className="step-riser" style={riser} />
              <span className="step-level" style={{ height: `${chance * 100}%` }}>
                <b className="tabular">{percent(chance)}</b>
              </span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
