import { useShallow } from "zustand/react/shallow";
import { edit } from "../../connection/edits";
import type { Finding, Scenario } from "../../connection/protocol";
import { type DocumentState, inOrder, useDocument } from "../../document/store";
import { useSubject } from "../why/focus";

export function currentOf({ scenarios, bookmarks }: DocumentState): Scenario | undefined {
  return scenarios.get(bookmarks.get("lesson")?.scenario ?? "");
}

function fingerprint(findings: readonly Finding[]): string {
  const parts = findings.map(({ id, kind, weights }) => [id, kind, Object.entries(weights).sort()]);
  return JSON.stringify(parts);
}

function holds(scenario: Scenario, { findings }: DocumentState): boolean {
  return fingerprint(scenario.findings) === fingerprint(inOrder(findings));
}

/** Where the lesson stands. `isChanged` once the evidence is no longer the current scenario's. */
export function useLesson() {
  return useDocument(
    useShallow((document) => {
      const current = currentOf(document);
      return {
        current,
        index: current ? inOrder(document.scenarios).indexOf(current) : -1,
        length: document.scenarios.size,
        isChanged: !!current && !holds(current, document),
      };
    }),
  );
}

export function applyScenario(scenario: string): void {
  void edit({ kind: "apply_scenario", scenario });
}

export function step(by: -1 | 1): void {
  void edit({ kind: "step_scenario", by });
}

/** A scenario says which node to explain only for its own evidence. */
function subjectOf(document: DocumentState): string | null {
  const current = document.revision < 0 ? undefined : currentOf(document);
  return current && holds(current, document) ? current.about : null;
}

useDocument.subscribe((now, before) => {
  const node = subjectOf(now);
  if (node !== subjectOf(before)) useSubject.setState({ node });
});
