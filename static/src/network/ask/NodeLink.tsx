import { reveal } from "../../canvas/viewport";
import { useDocument } from "../../document/store";
import { labelOf } from "../drawing";

/** A node's name, which shows it on the canvas. It stays unselected, so the ranking holds still. */
export function NodeLink({ id }: { id: string }) {
  const node = useDocument(({ nodes }) => nodes.get(id));
  if (!node) return null;
  return (
    <button
      type="button"
      className="ask-link truncate"
      aria-label={`Show ${labelOf(node)}`}
      title={labelOf(node)}
      onClick={() => {
        reveal([id]);
        pulse(id);
      }}
    >
      {labelOf(node)}
    </button>
  );
}

const RING = ["0 0 0 0 var(--accent)", "0 0 0 8px var(--accent)", "0 0 0 0 var(--accent)"];
const GLIDE_MS = 350;

/** After the glide, since a node that is out of view is not drawn. */
function pulse(id: string): void {
  setTimeout(() => {
    const shape = document.querySelector(`.react-flow__node[data-id="${CSS.escape(id)}"] > *`);
    shape?.animate({ boxShadow: RING }, 900);
  }, GLIDE_MS);
}
