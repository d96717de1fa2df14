import { useRef } from "react";
import { edit, editOrThrow } from "../../connection/edits";
import { newId } from "../../connection/socket";
import type { Block } from "../../grid/clipboard";
import { type Cell, type Range, span } from "../../grid/selection";
import { type Family, numbersOf } from "./family";
import type { Mode } from "./modes";

/** What the grid's gestures do to a table. The grid counts label columns; the server does not. */
export function useChanceEdits(family: Family, layout: string, mode: Mode) {
  const as_counts = mode === "counts";
  const table = { node: family.own.id, layout };
  const labels = family.parents.length;
  const states = family.own.states.length;
  /** The cells just typed along one row. The others absorb the difference. */
  const run = useRef({ row: -1, layout, held: [] as number[] });
  const endRun = () => Object.assign(run.current, { held: [] });

  function enter(block: Cell & { texts: Block; held?: number[] }) {
    return editOrThrow({ kind: "enter_chances", ...table, ...block, as_counts });
  }

  function onPaste({ row, column }: Cell, block: Block) {
    endRun();
    return enter(numbersOf(family, { row, column: column - labels }, block));
  }

  function onClear({ top, bottom, left, right }: Range) {
    endRun();
    if ((states <= 2 && !as_counts) || right - left + 1 === states) {
      return editOrThrow({ kind: "clear_chances", ...table, top, bottom });
    }
    const zeros = span(left, right).map(() => "0");
    return enter({ row: top, column: left - labels, texts: span(top, bottom).map(() => zeros) });
  }

  const edits = {
    onPaste,
    onClear,

    onCommit({ row, column: cell }: Cell, text: string) {
      if (!text.trim()) return onClear({ top: row, bottom: row, left: cell, right: cell });
      const column = cell - labels;
      const last = run.current;
      const goesOn = last.row === row && last.layout === layout && !last.held.includes(column);
      const held = goesOn ? last.held : [];
      run.current = { row, layout, held: [...held, column] };
      return enter({ row, column, texts: [[text]], held }).catch((error) => {
        run.current.held = run.current.held.filter((other) => other !== column);
        throw error;
      });
    },

    onFillDown({ left, right, ...rows }: Range) {
      endRun();
      const range = { ...rows, left: left - labels, right: right - labels };
      return editOrThrow({ kind: "fill_chances_down", ...table, ...range, as_counts });
    },

    onRow(row: number) {
      if (row !== run.current.row) endRun();
    },

    grab(row: number, column: number, grabbed: number[]) {
      endRun();
      const options = { gesture: newId(), replaceable: true };
      return (chance: number) =>
        edit({ kind: "drag_chance", ...table, row, column, chance, grabbed }, options);
    },

    normalise: (row: number) => edit({ kind: "normalise_chances", ...table, row }),
  };
  if (mode !== "fitted") return edits;
  return { ...edits, onPaste: refuse, onClear: refuse, onCommit: refuse, onFillDown: refuse };
}

function refuse(): Promise<void> {
  const message = "These follow the examples. Choose My chances to change your own numbers.";
  return Promise.reject(new Error(message));
}
