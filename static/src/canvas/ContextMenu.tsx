import { CommandMenu } from "../ui/CommandMenu";
import { type EditCommands, VIEW_COMMANDS } from "./commands";
import { useCanvas } from "./state";
import type { Command } from "./types";

interface ContextMenuProps {
  commands: EditCommands | null;
  /** The graph's own commands for the element that was pressed, in groups. */
  commandsFor?: (element: Element) => Command[][];
}

function groupsFor(element: Element, { commands: c, commandsFor }: ContextMenuProps): Command[][] {
  const { find, fit } = VIEW_COMMANDS;
  if (!c) return [[find, fit]];
  if (!element.closest(".react-flow__node, .arc, .shape-tools")) {
    return [
      [c.node, c.note, c.paste],
      [c.selectAll, c.layOut, find, fit],
    ];
  }
  const own = commandsFor?.(element) ?? [];
  if (element.closest("[data-own-menu]")) return own;
  return [[c.rename, c.child, c.arc], ...own, [c.cut, c.copy, c.duplicate], [c.remove]];
}

export function ContextMenu(props: ContextMenuProps) {
  const menu = useCanvas((canvas) => canvas.menu);
  if (!menu) return null;
  const close = () => useCanvas.setState({ menu: null });
  return (
    <CommandMenu
      label="Canvas menu"
      at={menu}
      groups={groupsFor(menu.element, props)}
      onClose={close}
    />
  );
}
