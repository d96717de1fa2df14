import { memo, useCallback, useMemo } from "react";
import { create } from "zustand";
import { edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { useDocument } from "../document/store";
import { addShape } from "./moving";
import { useCanvas } from "./state";
import type { Point, Shape } from "./types";
import { NOTE } from "./useFlowNodes";
import { useNaming } from "./useNaming";
import "./Note.css";

export const NOTE_SIZE = { width: 200, height: 60 };
const LABEL_LENGTH = 60;

/** Notes that the server has not confirmed yet. */
const useNewNotes = create<{ ids: string[] }>(() => ({ ids: [] }));

export async function addNote(place: Point, tree?: string): Promise<void> {
  const id = newId();
  useNewNotes.setState(({ ids }) => ({ ids: [...ids, id] }));
  await addShape(id, { ...place, ...NOTE_SIZE }, { kind: "add_note", id, tree, ...place });
  useNewNotes.setState(({ ids }) => ({ ids: ids.filter((other) => other !== id) }));
}

export function useNoteShapes(tree: string | null = null): Shape[] {
  const notes = useDocument((document) => document.notes);
  const places = useDocument((document) => document.places);
  const { ids } = useNewNotes();
  return useMemo(
    () =>
      [...new Set([...notes.keys(), ...ids])]
        .filter((id) => !notes.has(id) || notes.get(id)?.tree === tree)
        .map((id) => ({
          id,
          type: NOTE,
          label: `Note: ${notes.get(id)?.text.slice(0, LABEL_LENGTH) ?? ""}`,
          place: places.get(id),
          ...NOTE_SIZE,
        })),
    [notes, places, ids, tree],
  );
}

export const Note = memo(function Note({ id }: { id: string }) {
  const saved = useDocument(({ notes }) => notes.get(id)?.text ?? "");
  const { text, field } = useNaming(id, saved, (text, options) =>
    edit({ kind: "write_note", note: id, text }, options),
  );
  const measure = useCallback(
    (element: HTMLDivElement) => {
      const observer = new ResizeObserver(() => {
        const [{ heights }, height] = [useCanvas.getState(), element.offsetHeight];
        if (heights.get(id) === height) return;
        requestAnimationFrame(() =>
          useCanvas.setState((now) => ({ heights: new Map(now.heights).set(id, height) })),
        );
      });
      observer.observe(element);
      return () => observer.disconnect();
    },
    [id],
  );
  return (
    <div ref={measure} className="shape canvas-note" data-names>
      {field ? (
        <textarea {...field} className="nodrag" aria-label="Note" placeholder="Write a note" />
      ) : (
        text || <span className="muted">Double-click to write</span>
      )}
    </div>
  );
});
