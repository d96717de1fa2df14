import { create } from "zustand";
import { useDocument } from "../../document/store";

export { LITTLE_DATA } from "../../connection/protocol";

export type Mode = "fitted" | "chances" | "counts";

const OWN = [
  { id: "chances", label: "Chances" },
  { id: "counts", label: "Counts" },
] as const;
const LINKED = [
  { id: "fitted", label: "With examples" },
  { id: "chances", label: "My chances" },
  { id: "counts", label: "My counts" },
] as const;

/** What the user last asked for. It holds from node to node. */
const useWanted = create<{ wanted: Mode | null }>(() => ({ wanted: null }));

export function useIsLinked(): boolean {
  return useDocument(({ links, sheets }) => sheets.has(links.get("link")?.sheet ?? ""));
}

export function useMode(): {
  mode: Mode;
  options: typeof OWN | typeof LINKED;
  setMode: (mode: Mode) => void;
} {
  const { wanted } = useWanted();
  const isLinked = useIsLinked();
  const options = isLinked ? LINKED : OWN;
  const mode = options.find(({ id }) => id === wanted)?.id ?? options[0].id;
  return { mode, options, setMode: (mode) => useWanted.setState({ wanted: mode }) };
}

export function viewKind(mode: Mode) {
  return mode === "fitted" ? "fitted_rows" : "chance_rows";
}
