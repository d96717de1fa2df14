import { PanelLeftClose, PanelLeftOpen, PanelRightClose, PanelRightOpen } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { IconButton } from "../ui/Button";
import { Splitter } from "../ui/Splitter";
import { useShortcuts } from "./shortcuts";
import "./SidePanel.css";

type Side = "left" | "right";

const SIDES = {
  left: { key: "[", name: "contents", min: 150, max: 400, icons: [PanelLeftOpen, PanelLeftClose] },
  right: {
    key: "]",
    name: "side panel",
    min: 260,
    max: 720,
    icons: [PanelRightOpen, PanelRightClose],
  },
} as const;

const usePanels = create(
  persist(
    () => ({
      left: { width: 184, isOpen: innerWidth >= 1100 },
      right: { width: innerWidth >= 1600 ? 380 : 310, isOpen: innerWidth >= 760 },
    }),
    { name: "hunchwork-panels" },
  ),
);

export function setPanel(side: Side, change: { width?: number; isOpen?: boolean }): void {
  usePanels.setState((panels) => ({ [side]: { ...panels[side], ...change } }));
}

interface SidePanelProps {
  side: Side;
  label: string;
  children: ReactNode;
}

export function SidePanel({ side, label, children }: SidePanelProps) {
  const { width, isOpen } = usePanels((panels) => panels[side]);
  if (!isOpen) return null;
  const { name, min, max } = SIDES[side];
  const splitter = (
    <Splitter
      label={`Resize the ${name}`}
      panel={side}
      size={width}
      min={min}
      max={max}
      onChange={(size) => setPanel(side, { width: size })}
    />
  );
  return (
    <>
      {side === "right" && splitter}
      <aside className="side-panel" aria-label={label} style={{ width }}>
        {children}
      </aside>
      {side === "left" && splitter}
    </>
  );
}

export function PanelToggle({ side }: { side: Side }) {
  const isOpen = usePanels((panels) => panels[side].isOpen);
  const { key, name, icons } = SIDES[side];
  const toggle = () => setPanel(side, { isOpen: !isOpen });
  useShortcuts([
    { keys: [key], label: `Show or hide the ${name}`, group: "Document", run: toggle },
  ]);
  return (
    <IconButton
      icon={icons[isOpen ? 1 : 0]}
      label={`${isOpen ? "Hide" : "Show"} the ${name}`}
      shortcut={key}
      onPress={toggle}
    />
  );
}

interface SectionProps {
  title: ReactNode;
  /** A small control at the right of the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function PanelSection({ title, action, children }: SectionProps) {
  return (
    <section className="panel-section">
      <header>
        <h3>{title}</h3>
        {action}
      </header>
      {children}
    </section>
  );
}
