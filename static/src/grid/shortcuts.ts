import type { Shortcut } from "../editor/shortcuts";

const listed = (keys: string, label: string): Shortcut => ({
  group: "Tables",
  keys: [keys],
  label,
});

/** For the sheet. The grid handles these keys itself. */
export const GRID_SHORTCUTS = [
  listed("Enter", "Next row"),
  listed("Tab", "Next cell"),
  listed("F2", "Amend a cell"),
  listed("Shift+Arrows", "Select a range"),
  listed("Mod+D", "Fill down"),
  listed("Delete", "Clear"),
  listed("Esc, Tab", "Leave the table"),
];
