import type { LucideIcon } from "lucide-react";
import { Fragment, useRef } from "react";
import { Menu, Popover } from "react-aria-components";
import { MenuItem, MenuSeparator } from "./Menu";

export interface MenuCommand {
  label: string;
  icon: LucideIcon;
  keys?: readonly string[];
  run: () => void;
  isDisabled?: boolean;
  danger?: boolean;
}

/** The items of a menu, in groups. What cannot be done is left out. */
export function CommandItems({ groups }: { groups: MenuCommand[][] }) {
  return groups
    .map((group) => group.filter(({ isDisabled }) => !isDisabled))
    .filter((group) => group.length > 0)
    .map((group, i) => (
      <Fragment key={group[0]?.label}>
        {i > 0 && <MenuSeparator />}
        {group.map(({ label, icon, keys, danger, run }) => (
          <MenuItem key={label} icon={icon} shortcut={keys?.[0]} danger={danger} onAction={run}>
            {label}
          </MenuItem>
        ))}
      </Fragment>
    ));
}

interface CommandMenuProps {
  label: string;
  at: { x: number; y: number };
  groups: MenuCommand[][];
  onClose: () => void;
}

/** A context menu, open at a point of the window. */
export function CommandMenu({ label, at, groups, onClose }: CommandMenuProps) {
  const anchor = useRef<HTMLSpanElement>(null);
  return (
    <>
      <span ref={anchor} style={{ position: "fixed", left: at.x, top: at.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        placement="bottom start"
        offset={2}
        isOpen
        onOpenChange={onClose}
      >
        <Menu className="menu" aria-label={label} autoFocus onClose={onClose}>
          <CommandItems groups={groups} />
        </Menu>
      </Popover>
    </>
  );
}
