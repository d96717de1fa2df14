import { Fragment, useRef } from "react";
import { Menu, Popover } from "react-aria-components";
import { MenuItem, MenuSeparator } from "../ui/Menu";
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
  const anchor = useRef<HTMLSpanElement>(null);
  if (!menu) return null;
  const close = () => useCanvas.setState({ menu: null });
  const groups = groupsFor(menu.element, props)
    .map((group) => group.filter(({ isDisabled }) => !isDisabled))
    .filter((group) => group.length > 0);
  return (
    <>
      <span ref={anchor} style={{ position: "fixed", left: menu.x, top: menu.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        placement="bottom start"
        offset={2}
        isOpen
        onOpenChange={close}
      >
        <Menu className="menu" aria-label="Canvas menu" autoFocus onClose={close}>
          {groups.map((group, i) => (
            <Fragment key={group[0]?.label}>
              {i > 0 && <MenuSeparator />}
              {group.map(({ label, icon, keys, danger, run }) => (
                <MenuItem key={label} icon={icon} shortcut={keys[0]} danger={danger} onAction={run}>
                  {label}
                </MenuItem>
              ))}
            </Fragment>
          ))}
        </Menu>
      </Popover>
    </>
  );
}
