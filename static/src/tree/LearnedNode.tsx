import { Pin } from "lucide-react";
import { createContext, memo, use } from "react";
import { count } from "../ui/format";
import { type Drawn, LEARNED, linesOf, MORE, ownerOfMore } from "./drawing";
import { fold, showMore, unfold } from "./folding";
import { FoldButton, TreeCard } from "./graph/TreeCard";
import { describeMix, MixBar, Swatch } from "./Mix";
import "./LearnedNode.css";

export const NodesContext = createContext({
  nodes: new Map() as ReadonlyMap<string, Drawn>,
  lit: new Set() as ReadonlySet<string>,
});

function LearnedNode({ id }: { id: string }) {
  const { nodes, lit } = use(NodesContext);
  const node = nodes.get(id);
  return node && <Contents node={node} isLit={lit.has(id)} />;
}

/** Every answer brings new objects, though an edit leaves most nodes as they were. */
const Contents = memo(
  function Contents({ node, isLit }: { node: Drawn; isLit: boolean }) {
    const { split, mix, state, changedAt } = node;
    const [[name, note], below] = linesOf(node);
    const isBlank = mix.examples === 0 || state === "undecided";
    return (
      <TreeCard
        look={isBlank ? "blank" : split ? "decision" : "leaf"}
        isLit={isLit}
        changedAt={changedAt}
        title={`${node.place}\n${name}\n${describeMix(mix)}`.trim()}
      >
        <div className="learned-line">
          {split?.is_pinned && <Pin size={11} aria-label="Pinned" />}
          {state === "leaf" && <Swatch index={node.prediction.class_index} />}
          <b className="truncate">{name}</b>
          {note && <small>{note}</small>}
        </div>
        {below && (
          <div className="learned-line">
            <small>{below[0]}</small>
            <small>{below[1]}</small>
          </div>
        )}
        {mix.examples > 0 && <MixBar mix={mix} />}
        {split && (
          <FoldButton
            name={split.attribute}
            isOpen={state === "open"}
            onPress={() => (state === "open" ? fold(node) : unfold(node))}
          />
        )}
      </TreeCard>
    );
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

function MoreBranches({ id }: { id: string }) {
  const owner = use(NodesContext).nodes.get(ownerOfMore(id));
  if (!owner) return null;
  return (
    <button
      type="button"
      className="learned-more nopan"
      onClick={(event) => {
        event.stopPropagation();
        showMore(owner);
      }}
    >
      {count(owner.unshown, "more branch", "more branches")}
    </button>
  );
}

export const COMPONENTS = { [LEARNED]: LearnedNode, [MORE]: MoreBranches };
