import { useState } from "react";
import { type Cell, sameCell } from "./selection";
import type { GridProps } from "./types";

/** Text typed into a cell that has not been accepted: still on its way, or refused. */
export interface Entry extends Cell {
  text: string;
  refusal?: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function useEntries(onCommit: GridProps["onCommit"]) {
  const [all, setAll] = useState<Entry[]>([]);

  return {
    all,
    at: (cell: Cell) => all.find((entry) => sameCell(entry, cell)),
    refused: all.filter((entry) => entry.refusal),
    dismissRefused: () => setAll((now) => now.filter((entry) => !entry.refusal)),

    async commit(cell: Cell, text: string) {
      const entry = { ...cell, text };
      setAll((now) => [...now.filter((other) => !sameCell(other, cell)), entry]);
      try {
        await onCommit(cell, text);
        setAll((now) => now.filter((other) => other !== entry));
      } catch (error) {
        const refused = { ...entry, refusal: messageOf(error) };
        setAll((now) => now.map((other) => (other === entry ? refused : other)));
      }
    },
  };
}
