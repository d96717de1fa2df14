import { ChevronLeft, ChevronRight, RotateCcw } from "lucide-react";
import { Button } from "../../ui/Button";
import { applyScenario, step, useLesson } from "./lesson";
import { useEvidenceText } from "./wording";
import "./LessonBar.css";

/** The current scenario's caption under the canvas, with the way to the next one. */
export function LessonBar() {
  if (useLesson().length === 0) return null;
  return (
    <section className="lesson-bar" aria-label="Lesson">
      <Caption />
      <LessonSteps />
    </section>
  );
}

/** Its size follows the font's. */
export function Caption() {
  const { current, isChanged } = useLesson();
  const evidence = useEvidenceText(current?.findings ?? []);
  if (!current) return <p className="caption muted">Press Next to go to the first scenario.</p>;
  return (
    <div className="caption" data-changed={isChanged || undefined} aria-live="polite">
      <header>
        <h2>{current.name}</h2>
        {isChanged && (
          <button type="button" onClick={() => applyScenario(current.id)}>
            <RotateCcw size="1em" aria-hidden />
            Restore its evidence
          </button>
        )}
      </header>
      <p>{current.caption || evidence}</p>
    </div>
  );
}

export function LessonSteps() {
  const { index, length } = useLesson();
  return (
    <div className="lesson-steps">
      <Button
        icon={ChevronLeft}
        className="icon-button"
        aria-label="Previous scenario"
        isDisabled={index <= 0}
        onPress={() => step(-1)}
      />
      <span className="muted tabular">
        {index < 0 ? "–" : index + 1} of {length}
      </span>
      <Button aria-label="Next scenario" isDisabled={index === length - 1} onPress={() => step(1)}>
        Next
        <ChevronRight size={16} aria-hidden />
      </Button>
    </div>
  );
}
