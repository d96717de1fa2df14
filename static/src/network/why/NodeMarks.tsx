import { OctagonMinus } from "lucide-react";
import { useNodeMarks } from "./marks";
import "./NodeMarks.css";

const REASONS = { known: "Blocks a trail: known", unobserved: "Blocks a trail: unobserved" };

/** A tag on a node at which a trail is blocked. */
export function BlockTag({ id }: { id: string }) {
  const block = useNodeMarks(({ blocks }) => blocks.get(id));
  if (!block) return null;
  return (
    <span className="block-tag">
      <OctagonMinus size={12} aria-hidden />
      {REASONS[block]}
    </span>
  );
}
