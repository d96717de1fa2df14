import { create } from "zustand";
import type { Patch, Records } from "../connection/protocol";

type Collections = {
  [Name in keyof Records]: ReadonlyMap<string, NonNullable<Records[Name][string]>>;
};

export type DocumentState = Collections & { revision: number };

/**
 * The server's document, as of the last patch. Untouched records and collections keep their
 * identity. The editor is only shown after the first patch, which brings every collection.
 */
export const useDocument = create(() => ({ revision: -1 }) as DocumentState);

export function applyPatch({ revision, whole, records }: Patch): void {
  const current = useDocument.getState();
  const touched: Record<string, Map<string, unknown>> = {};
  for (const [name, changes] of Object.entries(records)) {
    const entries = Object.entries(changes);
    if (!whole && entries.length === 0) continue;
    const collection = new Map<string, unknown>(whole ? [] : current[name as keyof Records]);
    for (const [id, record] of entries) {
      if (record === null) collection.delete(id);
      else collection.set(id, record);
    }
    touched[name] = collection;
  }
  useDocument.setState({ ...touched, revision });
}

export function inOrder<R extends { id: string; rank: number }>(
  collection: ReadonlyMap<string, R>,
): R[] {
  return [...collection.values()].sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}

export function useAbout() {
  return useDocument((document) => document.about.get("document"));
}
