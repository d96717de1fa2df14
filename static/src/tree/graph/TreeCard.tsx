import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useFlash } from "./flash";
import "./TreeCard.css";

const FLASH = { backgroundColor: "var(--flash-soft)", borderColor: "var(--flash)" };

interface TreeCardProps {
  /** A `blank` is a place that nothing has reached, or that is not decided yet. */
  look: "decision" | "leaf" | "blank";
  isLit: boolean;
  changedAt?: number;
  title?: string;
  children: ReactNode;
}

/** The frame of a node in a tree. */
export function TreeCard({ look, isLit, changedAt, title, children }: TreeCardProps) {
  return (
    <div
      ref={useFlash<HTMLDivElement>(changedAt, FLASH)}
      className="shape tree-card"
      title={title}
      data-look={look}
      data-lit={isLit || undefined}
    >
      {children}
    </div>
  );
}

interface FoldButtonProps {
  name: string;
  isOpen: boolean;
  onPress: () => void;
}

export function FoldButton({ name, isOpen, onPress }: FoldButtonProps) {
  const Icon = isOpen ? Minus : Plus;
  return (
    <button
      type="button"
      className="tree-fold nopan"
      aria-label={`${isOpen ? "Fold" : "Open"} ${name}`}
      aria-expanded={isOpen}
      onClick={(event) => {
        event.stopPropagation();
        onPress();
      }}
      // Enter on the canvas would select the node instead.
      onKeyDown={(event) => event.key === "Enter" && event.stopPropagation()}
    >
      <Icon size={10} strokeWidth={3} aria-hidden />
    </button>
  );
}
