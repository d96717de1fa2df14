import { edit } from "../connection/edits";
import type { Portable } from "../connection/protocol";
import { ask } from "../connection/views";
import { showError } from "../document/opening";
import { useDocument } from "../document/store";
import { copyText } from "../ui/copyText";
import { toast } from "../ui/Toasts";
import { bounds, clearPlace } from "./geometry";
import { selectOnly } from "./state";
import type { Point } from "./types";
import { boxesOf, keepInView, scene } from "./viewport";

const USUAL_SIZE = { width: 184, height: 84 };

/** A copy that has not reached the system's clipboard yet, which a quick paste must wait for. */
let copying: Promise<string> | null = null;

function fragmentOf(ids: readonly string[]): Promise<Portable> {
  return ask({ kind: "fragment", ids: [...ids] });
}

/** Resolves to whether the shapes are now on the clipboard. */
export async function copy(ids: readonly string[]): Promise<boolean> {
  const text = fragmentOf(ids).then((fragment) => JSON.stringify(fragment));
  copying = text;
  const isCopied = await copyText(text);
  if (copying === text) copying = null;
  if (!isCopied) {
    toast("The browser did not allow copying. Duplicate works without it.", { tone: "danger" });
  }
  return isCopied;
}

function parse(text: string): Portable | null {
  try {
    const fragment = JSON.parse(text);
    return fragment.format === "hunchwork" ? fragment : null;
  } catch {
    return null;
  }
}

export async function paste(text: string, at: Point, tree?: string): Promise<void> {
  const fragment = parse(await (copying ?? text));
  if (fragment) await insert(fragment, at, tree);
  else
    toast(
      `There are no ${tree ? "steps" : "nodes"} on the clipboard. Copy some first, here or in another document.`,
    );
}

export function pasteFromMenu(at: Point, tree?: string): void {
  navigator.clipboard.readText().then((text) => paste(text, at, tree), showError);
}

export function duplicate(ids: readonly string[], tree?: string): void {
  const { x, y } = bounds(boxesOf(ids));
  fragmentOf(ids).then((fragment) => insert(fragment, { x, y }, tree), showError);
}

async function insert(fragment: Portable, at: Point, tree?: string): Promise<void> {
  const before = useDocument.getState().places;
  // A copy must not land on what is there already, such as its own original.
  const { width, height } = bounds(
    (fragment.places ?? []).map((place) => ({ ...place, ...USUAL_SIZE })),
  );
  const box = { ...at, width: Math.max(width, 0), height: Math.max(height, 0) };
  const { x, y } = clearPlace(box, [...scene.boxes.values()], tree ? "y" : "x");
  if (await edit({ kind: "paste", fragment, x, y, tree })) return;
  const added = [...useDocument.getState().places.keys()].filter((id) => !before.has(id));
  selectOnly(added);
  requestAnimationFrame(() => added.length > 0 && keepInView(bounds(boxesOf(added))));
}
