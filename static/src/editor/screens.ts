import { create } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { inOrder, useDocument } from "../document/store";
import { select } from "./state";

export interface Screen {
  kind: "network" | "characters" | "game" | "table" | "tree";
  /** Which table or tree. */
  id?: string;
}

/** The screen is named in the address, so that a reload or a second tab opens on the same one. */
const useAddress = create(() => ({ name: location.hash.slice(1) }));

export function show({ kind, id }: Screen): void {
  const name = id ? `${kind}/${id}` : kind;
  select();
  useAddress.setState({ name });
  history.replaceState(null, "", `#${name}`);
}

export const showNetwork = () => show({ kind: "network" });
export const showSheet = (id: string) => show({ kind: "table", id });
export const showTree = (id: string) => show({ kind: "tree", id });

/** The screen that was asked for, or else the first with something on it. */
export function useScreen(): Screen {
  const [kind, id = ""] = useAddress().name.split("/");
  return useDocument(
    useShallow(({ nodes, sheets, trees }): Screen => {
      if (kind === "network" || kind === "characters" || kind === "game") return { kind };
      if ((kind === "table" && sheets.has(id)) || (kind === "tree" && trees.has(id))) {
        return { kind, id };
      }
      const [[tree], [sheet]] = [inOrder(trees), inOrder(sheets)];
      if (tree) return { kind: "tree", id: tree.id };
      return sheet && nodes.size === 0 ? { kind: "table", id: sheet.id } : { kind: "network" };
    }),
  );
}
