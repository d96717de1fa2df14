import { create } from "zustand";
import type { TakenPath } from "../connection/protocol";
import { useView } from "../connection/views";
import { useFollowed } from "../live/sightings";

interface Run {
  /** The personality whose path is lit. By default, the first. */
  personality: string | null;
  seed: number;
  /** A path to light in place of the present one, such as one tick of the timeline. */
  shown: TakenPath | null;
}

/** How this tab is trying out the drawn trees. */
export const useRun = create<Run>(() => ({ personality: null, seed: 0, shown: null }));

/** What each personality does now. */
export function useDecisions(tree: string | undefined) {
  const seed = useRun((run) => run.seed);
  return useView(tree ? { kind: "decisions", tree, seed } : null, { keepPrevious: true });
}

export function useLitPath(tree: string): TakenPath | null {
  const { personality, shown } = useRun();
  const live = useFollowed();
  const paths = useDecisions(tree).result?.paths ?? {};
  return (
    shown ??
    (live?.tree === tree ? live.path : null) ??
    paths[personality ?? ""] ??
    Object.values(paths)[0] ??
    null
  );
}
