import { Fullscreen, X } from "lucide-react";
import { useEffect } from "react";
import { bounds } from "../canvas/geometry";
import { fit, reveal, scene } from "../canvas/viewport";
import { useAbout, useDocument } from "../document/store";
import { useShortcuts } from "../editor/shortcuts";
import { select } from "../editor/state";
import { sizeOf } from "../network/drawing";
import { NetworkStage, StageNotice } from "../network/NetworkScreen";
import { Caption, LessonSteps } from "../network/scenarios/LessonBar";
import { currentOf, step, useLesson } from "../network/scenarios/lesson";
import { Sentence } from "../network/why/Sentence";
import { StepChart, useCourse } from "../network/why/StepChart";
import { Button, IconButton } from "../ui/Button";
import { ThemeToggle } from "../ui/ThemeToggle";
import { stopPresenting, toggleFullScreen } from "./state";
import "./PresentScreen.css";

/** A graph this many times wider than it is tall is larger above the words than beside them. */
const WIDE = 2.6;

/** The network and its story, sized for a projector. */
export function PresentScreen() {
  const about = useAbout();
  const hasLesson = useLesson().length > 0;
  const hasEvidence = useDocument(({ findings }) => findings.size > 0);
  useFraming();
  return (
    <main className="present" aria-label="Presentation" data-wide={useIsWide() || undefined}>
      <title>{`${about?.name} · Hunchwork`}</title>
      <Keys />
      <NetworkStage />
      <div className="present-words">
        {hasLesson ? (
          <Caption />
        ) : (
          <div className="caption">
            <h2>{about?.name}</h2>
            <p>{about?.description}</p>
          </div>
        )}
        <div className="present-why">
          <StageNotice />
          <Sentence />
          {!hasEvidence && (
            <p className="present-hint muted">
              Nothing is observed yet. Click a state{hasLesson && ", or press → to go on"}.
            </p>
          )}
        </div>
        <Course />
      </div>
      <footer>
        <h1 className="truncate muted">{about?.name}</h1>
        {hasLesson && <LessonSteps />}
        <div className="present-tools">
          <ThemeToggle />
          {document.fullscreenEnabled && (
            <IconButton icon={Fullscreen} label="Full screen" onPress={toggleFullScreen} />
          )}
          <Button variant="quiet" icon={X} onPress={stopPresenting}>
            Leave
          </Button>
        </div>
      </footer>
    </main>
  );
}

function Course() {
  const course = useCourse();
  if (!course) return null;
  return (
    <figure className="present-course">
      <figcaption className="muted">{course.subject}, step by step</figcaption>
      <StepChart />
    </figure>
  );
}

/** Placed before the canvas, so that it hears the arrows and Escape first. */
function Keys() {
  const group = "Presenting";
  useShortcuts([
    { group, keys: ["ArrowRight", "ArrowDown", "PageDown"], label: "Next", run: () => step(1) },
    { group, keys: ["ArrowLeft", "ArrowUp", "PageUp"], label: "Previous", run: () => step(-1) },
    { group, keys: ["Escape", "Shift+P"], label: "Leave", run: stopPresenting },
  ]);
  return null;
}

function useIsWide(): boolean {
  return useDocument(({ nodes, places }) => {
    const boxes = [...nodes.values()].flatMap((node) => {
      const place = places.get(node.id);
      return place ? { ...place, ...sizeOf(node.states.length) } : [];
    });
    const { width, height } = bounds(boxes);
    return width > WIDE * height;
  });
}

/** Fits the graph to the screen, and brings each scenario's nodes into view on a large one. */
function useFraming(): void {
  useEffect(() => {
    const resizing = new ResizeObserver(() => fit());
    if (scene.element) resizing.observe(scene.element);
    const stop = useDocument.subscribe((now, before) => {
      const scenario = currentOf(now);
      if (!scenario || now.bookmarks === before.bookmarks) return;
      select();
      reveal([scenario.about, scenario.findings.at(-1)?.id].flatMap((id) => id ?? []));
    });
    return () => {
      resizing.disconnect();
      stop();
    };
  }, []);
}
