import { create } from "zustand";
import { inOrder, useDocument } from "../document/store";
import { select } from "./state";

const NETWORK = "network";

/** The screen is named in the address, so that a reload or a second tab opens on the same one. */
const useScreen = create(() => ({ name: location.hash.slice(1) }));

export function showNetwork(): void {
  show(NETWORK);
}

export function showSheet(id: string): void {
  show(`table/${id}`);
}

function show(name: string): void {
  select();
  useScreen.setState({ name });
  history.replaceState(null, "", `#${name}`);
}

/** The example table on screen, or null for the network. */
export function useOpenSheet(): string | null {
  const { name } = useScreen();
  return useDocument(({ sheets, nodes }) => {
    const wanted = name.replace(/^table\//, "");
    if (name === NETWORK) return null;
    if (sheets.has(wanted)) return wanted;
    return nodes.size > 0 ? null : (inOrder(sheets)[0]?.id ?? null);
  });
}
