import { useEffect } from "react";
import { isTyping, type Shortcut, useShortcuts } from "../editor/shortcuts";
import { useEditor } from "../editor/state";
import { paste } from "./clipboard";
import { type EditCommands, VIEW_COMMANDS } from "./commands";
import { nudge } from "./moving";
import { selectOnly, useCanvas } from "./state";
import type { Command } from "./types";
import { startNaming } from "./useNaming";
import { boxesOf, panBy, scene, spot } from "./viewport";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = { small: 8, large: 40, pan: 80 };

/** Keys pressed in a table or a side panel are not meant for the canvas. */
function isForCanvas({ target }: Event): boolean {
  return target === document.body || !!scene.element?.contains(target as Node);
}

function gesture(group: string, keys: string, label: string): Shortcut {
  return { group, keys: [keys], label };
}

export function shortcutFor(group: string, { keys, label, run, isDisabled }: Command): Shortcut {
  return { group, keys, label, run, when: (event) => !isDisabled && isForCanvas(event) };
}

export function useCanvasKeys(commands: EditCommands | null, tree?: string): void {
  const { find, pan, ...view } = VIEW_COMMANDS;
  const { paste: pasting, ...editing } = commands ?? { paste: null };
  useShortcuts([
    ...(pasting
      ? [
          gesture("Draw", "Double-click", `Add a ${tree ? "step" : "node"}, or rename one`),
          gesture(
            "Draw",
            tree ? "Drag ○" : "Drag ↓",
            `Draw ${tree ? "a branch" : "an arc"} or a child`,
          ),
          ...Object.values<Command>(editing).map((each) => shortcutFor("Draw", each)),
          // Left to the paste event, which needs no permission to read the clipboard.
          gesture("Draw", "Mod+V", pasting.label),
          gesture("Draw", "Arrows", "Move the selection"),
          shortcutFor("Canvas", pan),
          gesture("Canvas", "Drag", "Select with a box"),
        ]
      : []),
    { ...find, group: "Canvas" },
    ...Object.values(view).map((each) => shortcutFor("Canvas", each)),
    gesture("Canvas", "Space+Drag", "Pan"),
    gesture("Canvas", "Mod+Scroll", "Zoom"),
    gesture("Canvas", "Enter", "Select the focused node"),
  ]);

  const isEditable = commands !== null;
  useEffect(() => {
    const isOurs = (event: Event) =>
      !event.defaultPrevented && !isTyping(event) && isForCanvas(event);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("keydown", (event) => isOurs(event) && onKeyDown(event, isEditable), options);
    addEventListener(
      "paste",
      (event) => {
        // The event's target follows the text selection, which may be far from the focus.
        const focused = document.activeElement;
        const hasFocus = focused === document.body || scene.element?.contains(focused);
        if (!isEditable || !hasFocus || event.defaultPrevented || isTyping(event)) return;
        void paste(event.clipboardData?.getData("text/plain") ?? "", spot(), tree);
      },
      options,
    );
    return () => listening.abort();
  }, [isEditable, tree]);
}

function onKeyDown(event: KeyboardEvent, isEditable: boolean): void {
  const { selection } = useEditor.getState();
  const target = event.target as HTMLElement;
  const focused = target.matches(".react-flow__node") ? target.dataset.id : undefined;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    const [x = 0, y = 0] = ARROWS[event.key as keyof typeof ARROWS];
    const step = event.shiftKey ? STEP.large : STEP.small;
    if (isEditable && boxesOf(selection).length > 0) nudge(selection, x * step, y * step);
    else panBy(-x * STEP.pan, -y * STEP.pan);
  } else if (event.key === "Escape") {
    if (useCanvas.getState().loop) useCanvas.setState({ loop: null });
    else selectOnly([]);
  } else if (event.key === "Enter" && focused) {
    if (!selection.includes(focused)) selectOnly([...(event.shiftKey ? selection : []), focused]);
    else if (isEditable) startNaming(focused);
  } else return;
  event.preventDefault();
}
