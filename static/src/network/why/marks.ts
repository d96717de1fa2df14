import { useEffect, useMemo } from "react";
import { create } from "zustand";
import { linkId } from "../../canvas/state";
import type { LinkLooks } from "../../canvas/types";
import type { Story } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useFocus, useStory } from "./focus";

export const useOverlays = create(() => ({ showsTrails: true, dimsUninformative: false }));

interface NodeMarks {
  /** The node that the explanation is about. */
  target: string | null;
  /** Where trails are blocked: by a known node, or at an unobserved common effect. */
  blocks: ReadonlyMap<string, "known" | "unobserved">;
  dimmed: ReadonlySet<string>;
}

/** What the explanation draws on nodes. Each node subscribes to its own part. */
export const useNodeMarks = create<NodeMarks>(() => ({
  target: null,
  blocks: new Map(),
  dimmed: new Set(),
}));

function looksOf({ open_arcs, blocked }: Story): LinkLooks {
  const looks = new Map<string, "open" | "blocked">();
  for (const { nodes } of blocked) {
    nodes.slice(1).forEach((target, i) => {
      const source = nodes[i] as string;
      looks.set(linkId({ source, target }), "blocked");
      looks.set(linkId({ source: target, target: source }), "blocked");
    });
  }
  for (const [source, target] of open_arcs) looks.set(linkId({ source, target }), "open");
  return looks;
}

/** Keeps the nodes' marks up to date, and returns how the arcs are to look. */
export function useTrailMarks(): LinkLooks | undefined {
  const { showsTrails, dimsUninformative } = useOverlays();
  const told = useStory();
  const story = showsTrails ? told : null;
  const target = useFocus()?.node;
  const uninformative = useView(
    dimsUninformative && target ? { kind: "uninformative", target } : null,
    { keepPrevious: true },
  ).result;

  useEffect(() => {
    useNodeMarks.setState({
      target: story?.target ?? null,
      blocks: new Map(
        story?.blocked.map(({ at, is_known }) => [at, is_known ? "known" : "unobserved"]),
      ),
      dimmed: new Set(uninformative?.nodes),
    });
  }, [story, uninformative]);
  return useMemo(() => (story ? looksOf(story) : undefined), [story]);
}
