import type { LucideIcon } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Button as AriaButton, type ButtonProps as AriaProps } from "react-aria-components";
import { classes } from "./classes";
import { Tooltip } from "./Tooltip";
import "./Button.css";

interface CommonProps extends Omit<AriaProps, "className" | "children"> {
  variant?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "normal";
  className?: string;
  ref?: Ref<HTMLButtonElement>;
}

interface ButtonProps extends CommonProps {
  icon?: LucideIcon;
  children?: ReactNode;
}

export function Button({
  variant = "plain",
  size = "normal",
  icon: Icon,
  className,
  children,
  ...props
}: ButtonProps) {
  return (
    <AriaButton
      {...props}
      className={classes("button", className)}
      data-variant={variant}
      data-size={size}
    >
      {Icon && <Icon size={size === "small" ? 14 : 16} aria-hidden />}
      {children}
    </AriaButton>
  );
}

interface IconButtonProps extends CommonProps {
  icon: LucideIcon;
  /** The accessible name, also shown as a tooltip. */
  label: string;
  /** Such as "Mod+Z". Only shown: binding the keys is the caller's job. */
  shortcut?: string;
}

export function IconButton({ label, shortcut, className, ...props }: IconButtonProps) {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button
        variant="quiet"
        aria-label={label}
        className={classes("icon-button", className)}
        {...props}
      />
    </Tooltip>
  );
}
