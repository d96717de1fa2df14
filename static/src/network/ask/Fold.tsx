import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useAsk } from "./state";

interface FoldProps {
  title: string;
  flag: "isLeadsOpen" | "isLikeliestOpen";
  children: ReactNode;
}

/** A section whose content is not mounted while it is closed, so the server computes nothing. */
export function Fold({ title, flag, children }: FoldProps) {
  const isOpen = useAsk((ask) => ask[flag]);
  return (
    <section className="panel-section ask-fold" aria-label={title}>
      <h3>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => useAsk.setState({ [flag]: !isOpen })}
        >
          {title}
          <ChevronRight size={16} aria-hidden />
        </button>
      </h3>
      {isOpen && children}
    </section>
  );
}
