import { useEffect, useRef } from "react";
import { create } from "zustand";

export interface Shortcut {
  /** Such as "Mod+Shift+Z", "Delete" or "?". The sheet shows the first. */
  keys: readonly string[];
  label: string;
  /** The heading that it is listed under in the sheet. */
  group: string;
  /** Left out for gestures and keys that are handled elsewhere, and only listed. */
  run?: () => void;
  /** Leaves the key press alone when this says no. */
  when?: (event: KeyboardEvent) => boolean;
}

/** The shortcuts of everything on screen, for the sheet. */
export const useShortcutLists = create<{ lists: readonly (readonly Shortcut[])[] }>(() => ({
  lists: [],
}));

/** Whether a key press belongs to a text field or an overlay, and not to the editor. */
export function isTyping(event: Event): boolean {
  const owners =
    "input:not([type=range], [type=checkbox], [data-idle]), textarea, [role=dialog], [role=menu]";
  return event.target instanceof Element && event.target.closest(owners) !== null;
}

function matches(keys: string, event: KeyboardEvent): boolean {
  const parts = keys.split(/\+(?=.)/);
  const key = parts.pop() ?? "";
  // Whether a symbol needs Shift depends on the keyboard layout.
  const isSymbol = key.length === 1 && !/[a-z]/i.test(key);
  return (
    key.toLowerCase() === event.key.toLowerCase() &&
    parts.includes("Mod") === (event.ctrlKey || event.metaKey) &&
    parts.includes("Alt") === event.altKey &&
    (isSymbol || parts.includes("Shift") === event.shiftKey)
  );
}

/** Binds shortcuts, and lists them in the sheet, for as long as the component is on screen. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.defaultPrevented || isTyping(event)) return;
      const { run, when } =
        latest.current.find(({ keys }) => keys.some((k) => matches(k, event))) ?? {};
      if (!run || when?.(event) === false) return;
      event.preventDefault();
      run();
    }
    const listed = latest.current;
    window.addEventListener("keydown", onKeyDown);
    useShortcutLists.setState(({ lists }) => ({ lists: [...lists, listed] }));
    return () => {
      window.removeEventListener("keydown", onKeyDown);
      useShortcutLists.setState(({ lists }) => ({ lists: lists.filter((l) => l !== listed) }));
    };
  }, []);
}
