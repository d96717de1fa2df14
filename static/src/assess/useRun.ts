import { useEffect, useRef, useState } from "react";
import { type ResultOf, useIsStale, useView, type View } from "../connection/views";
import { useDocument } from "../document/store";

type SlowView = Extract<View, { kind: "assessment" | "learning_curve" }>;

export interface Run<Found> {
  /** The newest findings, which stay on show while newer ones are awaited, and after a stop. */
  found: Found | null;
  problem: string | null;
  state: "running" | "stopped" | "done";
  /** Undefined until the work has started. */
  progress: number | undefined;
  isOutOfDate: boolean;
  stop: () => void;
  start: () => void;
}

/** True only once `isOn` has been for a moment, so that instant answers cause no flicker. */
function useLasting(isOn: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    if (!isOn) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), 200);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && hasLasted;
}

/** A long computation. Stopping is no more than ceasing to watch; a new question starts it again. */
export function useRun<V extends SlowView>(view: V): Run<NonNullable<ResultOf<V>["found"]>> {
  const key = JSON.stringify(view);
  const [stopped, setStopped] = useState<{ key: string; revision: number; old: boolean } | null>();
  if (stopped && stopped.key !== key) setStopped(null);
  const watched = stopped ? null : view;
  const { result, refusal, done } = useView(watched);
  const isBusy = useLasting(useIsStale(watched));
  const revision = useDocument((document) => document.revision);

  const kept = useRef<ResultOf<V>["found"]>(null);
  if (result?.found) kept.current = result.found;
  const isUnderWay = !done && !!result?.found;
  const isOutOfDate = stopped
    ? stopped.old || stopped.revision !== revision
    : isBusy && !isUnderWay;

  return {
    found: refusal ? null : (kept.current ?? null),
    problem: refusal?.message ?? null,
    state: stopped ? "stopped" : isBusy ? "running" : "done",
    progress: isUnderWay ? result?.progress : undefined,
    isOutOfDate: isOutOfDate && !!kept.current,
    stop: () => setStopped({ key, revision, old: isOutOfDate }),
    start: () => setStopped(null),
  };
}
