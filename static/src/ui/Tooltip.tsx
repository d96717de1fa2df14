import type { ReactNode } from "react";
import {
  Tooltip as AriaTooltip,
  Focusable,
  type Placement,
  TooltipTrigger,
} from "react-aria-components";
import { Kbd } from "./Kbd";
import "./Tooltip.css";

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  placement?: Placement;
  /** A Button, or any element inside react-aria's Focusable. */
  children: ReactNode;
}

export function Tooltip({ text, shortcut, placement = "bottom", children }: TooltipProps) {
  return (
    <TooltipTrigger delay={450} closeDelay={0}>
      {children}
      <AriaTooltip className="tooltip" placement={placement} offset={6}>
        {text}
        {shortcut && <Kbd keys={shortcut} />}
      </AriaTooltip>
    </TooltipTrigger>
  );
}

/** A designer's word, with the textbook's term for it in a tooltip. */
export function Term({ textbook, children }: { textbook: string; children: ReactNode }) {
  return (
    <Tooltip text={textbook}>
      <Focusable>
        <button type="button" className="term">
          {children}
        </button>
      </Focusable>
    </Tooltip>
  );
}
