import { type ClipboardEvent, type ComponentProps, type KeyboardEvent, useRef } from "react";
import { type Block, formatBlock, parseBlock, tile } from "./clipboard";
import { type Keys, moved, type Range, sameCell, selectionOf, single, span } from "./selection";
import type { GridProps } from "./types";
import type { Cursor } from "./useCursor";

interface CellInputProps extends ComponentProps<"input"> {
  grid: GridProps;
  cursor: Cursor;
}

/** The text box under the cursor, which receives every key and clipboard event of the grid. */
export function CellInput({ grid, cursor, ...props }: CellInputProps) {
  const { mode, range, selection, shape } = cursor;
  const previousKey = useRef("");

  function onKeyDown(event: KeyboardEvent) {
    const keys = { key: event.key, shift: event.shiftKey, mod: event.ctrlKey || event.metaKey };
    // Escape then Tab leaves the grid, so that a long table is no keyboard trap.
    const isLeaving = keys.key === "Tab" && previousKey.current === "Escape";
    if (keys.key !== "Shift") previousKey.current = mode === "idle" ? keys.key : "";
    const isTyping = mode !== "idle" || (keys.key.length === 1 && !keys.mod);
    if (isTyping) event.stopPropagation();
    if (event.nativeEvent.isComposing || event.altKey || isLeaving || shape.rows === 0) return;
    if (mode === "idle" ? command(keys) || move(keys) : editingKey(keys)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function move(keys: Keys): boolean {
    const next = moved(selection, keys, shape);
    if (next) cursor.select(next, next.corner);
    return next !== null;
  }

  function editingKey(keys: Keys): boolean {
    if (keys.key === "Escape") cursor.cancel();
    else if (keys.key === "Tab" || keys.key === "Enter") move(keys) || cursor.commit();
    else return mode === "replacing" && !keys.shift && /^(Arrow|Page)/.test(keys.key) && move(keys);
    return true;
  }

  function command({ key, mod }: Keys): boolean {
    const chord = mod ? `Mod+${key.toLowerCase()}` : key;
    const isRange = !sameCell(selection.active, selection.corner);
    if (chord === "F2") cursor.amend();
    else if (chord === "Delete" || chord === "Backspace") clear();
    else if (chord === "Mod+d") fillDown();
    else if (chord === "Mod+a") {
      const all = { top: 0, bottom: shape.rows - 1, left: 0, right: shape.columns - 1 };
      cursor.select(selectionOf(all));
    } else if (chord === "Escape" && cursor.entries.refused.length) cursor.entries.dismissRefused();
    else if (chord === "Escape" && isRange) cursor.select(single(selection.active));
    else return chord === "Escape";
    return true;
  }

  /** Runs a command on the part of a range that is not labels. */
  function change(run: GridProps["onClear"], where: Range) {
    const left = Math.max(where.left, shape.labels);
    if (left <= where.right) void cursor.attempt(() => run?.({ ...where, left }));
  }

  function clear() {
    change(grid.onClear, range);
  }

  function fillDown() {
    // One selected row is filled from the row above it.
    const top = range.top === range.bottom ? range.top - 1 : range.top;
    if (top >= 0) change(grid.onFillDown, { ...range, top });
  }

  function onInput(input: HTMLInputElement, { inputType }: InputEvent) {
    if (mode === "idle") {
      if (!cursor.canEdit || inputType.startsWith("history")) return cursor.cancel();
      cursor.replace();
    }
    if (inputType === "insertText") complete(input, grid.completions?.(selection.active.column));
  }

  function onCopy(event: ClipboardEvent) {
    if (mode !== "idle" || shape.rows === 0) return;
    event.preventDefault();
    event.stopPropagation();
    const isCut = event.type === "cut";
    const left = grid.copiesLabels === false ? Math.max(range.left, shape.labels) : range.left;
    const copied = { ...range, left };
    const loaded = loadedBlock(grid, copied);
    if (loaded) event.clipboardData.setData("text/plain", formatBlock(loaded));
    void cursor.attempt(async () => {
      if (!loaded && grid.readRange) await copyLater(grid.readRange(copied));
      if (isCut) clear();
    });
  }

  function onPaste(event: ClipboardEvent) {
    event.stopPropagation();
    const block = parseBlock(event.clipboardData.getData("text/plain"));
    if (mode !== "idle" && block.flat().length <= 1) return;
    event.preventDefault();
    cursor.cancel();
    if (block.length === 0) return;
    const left = Math.max(range.left, shape.labels);
    const target = { ...range, left, right: Math.max(range.right, left) };
    void cursor.attempt(() =>
      grid.onPaste?.({ row: target.top, column: left }, tile(block, target)),
    );
  }

  return (
    <input
      {...props}
      ref={cursor.input}
      className="grid-input"
      data-idle={mode === "idle" || undefined}
      inputMode={mode === "idle" ? "none" : grid.inputMode}
      enterKeyHint="next"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      onKeyDown={onKeyDown}
      onInput={(event) => onInput(event.currentTarget, event.nativeEvent)}
      onCopy={onCopy}
      onCut={onCopy}
      onPaste={onPaste}
      // Switching to another window is not the end of an entry.
      onBlur={() => document.hasFocus() && cursor.commit()}
    />
  );
}

/** If only one value starts with what is typed, adds the rest of it, selected. */
function complete(input: HTMLInputElement, values: readonly string[] = []) {
  const typed = input.value;
  const [match, rival] = values.filter((v) => v.toLowerCase().startsWith(typed.toLowerCase()));
  if (match === undefined || rival !== undefined || input.selectionEnd !== typed.length) return;
  input.setRangeText(match.slice(typed.length), typed.length, typed.length, "select");
}

function loadedBlock(grid: GridProps, range: Range): Block | null {
  const block: Block = [];
  for (let row = range.top; row <= range.bottom; row++) {
    const cells = span(range.left, range.right).map((column) => grid.text({ row, column }));
    if (!cells.every((text) => text !== undefined)) return null;
    block.push(cells);
  }
  return block;
}

/** The clipboard is claimed during the keystroke, as browsers require, and filled afterwards. */
async function copyLater(block: Promise<Block>) {
  const text = block.then((rows) => new Blob([formatBlock(rows)], { type: "text/plain" }));
  await Promise.all([text, navigator.clipboard.write([new ClipboardItem({ "text/plain": text })])]);
}
