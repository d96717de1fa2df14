import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  type MenuItemProps as AriaMenuItemProps,
  MenuTrigger,
  type Placement,
  Popover,
  Separator,
} from "react-aria-components";
import { Kbd } from "./Kbd";
import "./Popover.css";
import "./Menu.css";

interface MenuProps {
  /** The Button that opens the menu and names it. */
  trigger: ReactNode;
  placement?: Placement;
  children: ReactNode;
}

export function Menu({ trigger, placement = "bottom end", children }: MenuProps) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover className="popover" placement={placement} offset={4}>
        <AriaMenu className="menu">{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

interface MenuItemProps extends Omit<AriaMenuItemProps, "children" | "className"> {
  icon?: LucideIcon;
  shortcut?: string;
  danger?: boolean;
  children: string;
}

export function MenuItem({ icon: Icon, shortcut, danger, children, ...props }: MenuItemProps) {
  return (
    <AriaMenuItem {...props} className="menu-item" textValue={children} data-danger={danger}>
      {Icon && <Icon size={15} aria-hidden />}
      <span className="menu-text truncate">{children}</span>
      {shortcut && <Kbd keys={shortcut} />}
    </AriaMenuItem>
  );
}

export function MenuSeparator() {
  return <Separator className="menu-separator" />;
}
