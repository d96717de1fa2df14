import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  CornerDownRight,
  Hand,
  Maximize,
  MoveRight,
  Network,
  Pencil,
  Scissors,
  Search,
  SquareDashed,
  SquarePlus,
  StickyNote,
  Trash2,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { useEditor } from "../editor/state";
import { addChild, clearCornerAt } from "./adding";
import { copy, duplicate, pasteFromMenu } from "./clipboard";
import { layOut } from "./layout/layOut";
import { addNote, NOTE_SIZE } from "./Note";
import { linkId, selectOnly, useCanvas } from "./state";
import type { Arrange, Command, Editing, Link, Shape } from "./types";
import { NOTE } from "./useFlowNodes";
import { startNaming } from "./useNaming";
import { fit, focusShape, spot, zoomBy } from "./viewport";

const ZOOM_STEP = 1.3;

export function command(
  label: string,
  icon: Command["icon"],
  keys: string[],
  run: () => unknown,
  isEnabled = true,
): Command {
  return { label, icon, keys, run, isDisabled: !isEnabled };
}

export const VIEW_COMMANDS = {
  pan: command("Pan by dragging", Hand, ["H"], () =>
    useCanvas.setState(({ isPanTool }) => ({ isPanTool: !isPanTool })),
  ),
  find: command("Find a node", Search, ["/", "Mod+F"], () => useCanvas.setState({ finder: {} })),
  fit: command("Fit to the window", Maximize, ["F"], () => fit()),
  zoomIn: command("Zoom in", ZoomIn, ["+", "="], () => zoomBy(ZOOM_STEP)),
  zoomOut: command("Zoom out", ZoomOut, ["-"], () => zoomBy(1 / ZOOM_STEP)),
};

export type EditCommands = NonNullable<ReturnType<typeof useEditCommands>>;

/** What can be done to the drawing and to what is selected in it. Null if it is read-only. */
export function useEditCommands(
  shapes: readonly Shape[],
  links: readonly Link[],
  editing?: Editing,
  arrange?: Arrange,
) {
  const selection = new Set(useEditor((editor) => editor.selection));
  const picked = new Set(useCanvas((canvas) => canvas.selectedLinks).map(linkId));
  if (!editing) return null;
  // An undo, or another tab, may have taken away something that was selected.
  const chosen = shapes.filter(({ id }) => selection.has(id));
  const arcs = picked.size > 0 ? links.filter((link) => picked.has(linkId(link))) : [];
  const ids = chosen.map(({ id }) => id);
  const [first = ""] = ids;
  const hasAny = ids.length > 0;
  const isOneNode = ids.length === 1 && chosen[0]?.type !== NOTE;
  const canLead = isOneNode && (editing.canLead?.(first) ?? true);
  const { tree } = editing;
  const nodes = shapes.filter(({ type }) => type !== NOTE);

  const addNode = () => editing.add(clearCornerAt(spot(), editing.newSize));
  const drawArc = () => useCanvas.setState({ finder: { source: first } });
  const selectAll = () => selectOnly(shapes.map(({ id }) => id));
  const remove = () => {
    void editing.remove(ids, arcs);
    selectOnly([]);
    focusShape();
  };
  const cut = async () => (await copy(ids)) && remove();
  const canRemove = hasAny || arcs.length > 0;
  return {
    node: command(tree ? "Add a step" : "Add a node", SquarePlus, ["N"], addNode),
    note: command("Add a note", StickyNote, ["T"], () =>
      addNote(clearCornerAt(spot(), NOTE_SIZE), tree),
    ),
    child: command("Add a child", CornerDownRight, ["C"], () => addChild(editing, first), canLead),
    arc: command(
      tree ? "Lead a branch to…" : "Draw an arc to…",
      MoveRight,
      ["A"],
      drawArc,
      canLead && nodes.length > 1,
    ),
    rename: command("Rename", Pencil, ["F2"], () => startNaming(first), ids.length === 1),
    copy: command("Copy", Copy, ["Mod+C"], () => copy(ids), hasAny),
    cut: command("Cut", Scissors, ["Mod+X"], cut, hasAny),
    paste: command("Paste", ClipboardPaste, ["Mod+V"], () => pasteFromMenu(spot(), tree)),
    duplicate: command("Duplicate", CopyPlus, ["Mod+D"], () => duplicate(ids, tree), hasAny),
    remove: {
      ...command("Delete", Trash2, ["Delete", "Backspace"], remove, canRemove),
      danger: true,
    },
    selectAll: command("Select all", SquareDashed, ["Mod+A"], selectAll, shapes.length > 0),
    layOut: command(
      "Lay out automatically",
      Network,
      ["L"],
      () => layOut(nodes, links, "move", arrange),
      nodes.length > 1,
    ),
  };
}
