import type { ReactNode } from "react";
import { Dialog, DialogTrigger, Popover as Overlay, type Placement } from "react-aria-components";
import "./Popover.css";

interface PopoverProps {
  /** The Button that opens it. */
  trigger: ReactNode;
  label: string;
  placement?: Placement;
  children: ReactNode | ((options: { close: () => void }) => ReactNode);
}

export function Popover({ trigger, label, placement = "bottom", children }: PopoverProps) {
  return (
    <DialogTrigger>
      {trigger}
      <Overlay className="popover" placement={placement} offset={6}>
        <Dialog className="popover-body" aria-label={label}>
          {children}
        </Dialog>
      </Overlay>
    </DialogTrigger>
  );
}
