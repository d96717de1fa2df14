import { create } from "zustand";
import type { Story } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { useEditor } from "../../editor/state";

interface Subject {
  /** The node to explain while none is selected. By default, the one with the most telling change. */
  node: string | null;
  /** The observation to explain. By default, the newest. */
  news: string | null;
}

export const useSubject = create<Subject>(() => ({ node: null, news: null }));

useDocument.subscribe((now, before) => {
  if (now.findings !== before.findings) useSubject.setState({ news: null });
});

/** The node that the user has chosen to look at, if any. */
function useChosen(): string | null {
  const selected = useEditor(({ selection }) => (selection.length === 1 ? selection[0] : null));
  const subject = useSubject(({ node }) => node);
  return useDocument(({ nodes }) => [selected, subject].find((id) => nodes.has(id ?? "")) ?? null);
}

export function useWhyView() {
  const target = useChosen();
  const news = useSubject((subject) => subject.news);
  const hasEvidence = useDocument(({ findings }) => findings.size > 0);
  return hasEvidence ? ({ kind: "why", target, news } as const) : null;
}

/** What the newest observation did, and why. Null while there is nothing to tell. */
export function useStory(): Story | null {
  return useView(useWhyView(), { keepPrevious: true }).result?.story ?? null;
}

/** The node and state that the side panel is about. */
export function useFocus(): { node: string; state: string } | null {
  const [chosen, story] = [useChosen(), useStory()];
  const node = useDocument(({ nodes }) => nodes.get(chosen ?? story?.target ?? ""));
  if (!node) return null;
  const told = node.id === story?.target && node.states.find(({ id }) => id === story.state);
  return { node: node.id, state: (told || node.states[0])?.id ?? "" };
}
