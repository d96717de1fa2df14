import type { ShownTree } from "../connection/protocol";
import { count } from "../ui/format";
import { MixBar, Swatch } from "./Mix";

const MOST_CLASSES = 6;

export function Legend({ tree: { target, classes, span, nodes } }: { tree: ShownTree }) {
  const mix = nodes[0]?.mix;
  const parts = mix?.parts.slice(0, MOST_CLASSES) ?? [];
  return (
    <div className="tree-legend" role="note" aria-label="Legend">
      <b className="truncate">{span ? `Mean ${target}` : target}</b>
      {parts.map(({ index, label }) => (
        <span key={index}>
          <Swatch index={index} />
          <span className="truncate">{label}</span>
        </span>
      ))}
      {classes > parts.length && (
        <span className="muted">{count(classes - parts.length, "other")}</span>
      )}
      {span && mix && (
        <span>
          {span[0]} <MixBar mix={mix} /> {span[1]}
        </span>
      )}
    </div>
  );
}
