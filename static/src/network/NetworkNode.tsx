import { memo } from "react";
import { ConnectHandle } from "../canvas/ConnectHandle";
import { ShapeTools } from "../canvas/ShapeTools";
import { useCanvas, useIsOnlySelected } from "../canvas/state";
import type { Node } from "../connection/protocol";
import { useDocument } from "../document/store";
import { IconButton } from "../ui/Button";
import { percent } from "../ui/format";
import { series } from "../ui/series";
import { useBeliefs, useIsConflicting } from "./beliefs";
import { editing, labelOf, MOST_ROWS, useNode } from "./drawing";
import { NodeHeader } from "./NodeHeader";
import { StateEditor } from "./StateEditor";
import { StateRow } from "./StateRow";
import { nodeCommands, useStateEditing } from "./states";
import { useNodeMarks } from "./why/marks";
import { BlockTag } from "./why/NodeMarks";
import "./NetworkNode.css";

/** React Flow passes a node's position too, which its contents do not depend on. */
export const NetworkNode = memo(
  function NetworkNode({ id }: { id: string }) {
    const node = useNode(id);
    const isCompact = useCanvas(({ isCrowded, naming }) => isCrowded && naming?.id !== id);
    const evidence = useDocument(({ findings }) => findings.get(id)?.kind);
    const isConflicting = useIsConflicting(id);
    const isDimmed = useNodeMarks(({ dimmed }) => dimmed.has(id));
    const isExplained = useNodeMarks(({ target }) => target === id);
    if (!node) return null;
    return (
      <div
        className="shape network-node"
        data-compact={isCompact || undefined}
        data-evidence={evidence}
        data-dimmed={isDimmed || undefined}
        data-explained={isExplained || undefined}
        data-conflicting={isConflicting || undefined}
      >
        {isCompact ? <Compact node={node} /> : <Full node={node} />}
      </div>
    );
  },
  (before, after) => before.id === after.id,
);

function Full({ node }: { node: Node }) {
  const open = useStateEditing(({ open }) => (open?.node === node.id ? open : null));
  const isSelected = useIsOnlySelected(node.id);
  return (
    <>
      <NodeHeader node={node} />
      {open ? <StateEditor node={node} open={open} /> : <States node={node} />}
      {!open && <BlockTag id={node.id} />}
      {!open && <ConnectHandle source={node.id} editing={editing} />}
      {!open && isSelected && <Tools node={node} />}
    </>
  );
}

function Tools({ node }: { node: Node }) {
  const { editStates, addState } = nodeCommands(node);
  return (
    <ShapeTools>
      {[editStates, addState].map(({ icon, label, keys, run }) => (
        <IconButton
          key={label}
          icon={icon}
          label={label}
          shortcut={keys[0]}
          size="small"
          onPress={run}
        />
      ))}
    </ShapeTools>
  );
}

function States({ node }: { node: Node }) {
  const scrolls = node.states.length > MOST_ROWS;
  return (
    <>
      <div className={scrolls ? "state-list nowheel" : "state-list"}>
        {node.states.map((state) => (
          <StateRow key={state.id} node={node.id} nodeName={node.name} state={state} />
        ))}
      </div>
      {scrolls && <Likeliest node={node} />}
    </>
  );
}

/** Names the likeliest state of a long list, and scrolls to it when pressed. */
function Likeliest({ node }: { node: Node }) {
  const beliefs = useBeliefs(({ result }) => result?.nodes[node.id]);
  const chances = node.states.map(({ id }) => beliefs?.[id] ?? 0);
  const most = Math.max(...chances);
  const index = chances.indexOf(most);
  return (
    <button
      type="button"
      className="state-summary"
      title={`The likeliest of ${node.states.length} states`}
      onClick={({ currentTarget }) =>
        currentTarget.previousElementSibling?.children[index]?.scrollIntoView({ block: "nearest" })
      }
    >
      <span className="truncate">
        {beliefs
          ? `Top of ${chances.length}: ${node.states[index]?.name}`
          : `${chances.length} states`}
      </span>
      {beliefs && <span className="tabular">{percent(most)}</span>}
    </button>
  );
}

/** One stacked bar. It is rounded to whole percents, so that most answers leave most nodes alone. */
function Compact({ node }: { node: Node }) {
  const stops = useBeliefs(({ result }) => {
    const beliefs = result?.nodes[node.id];
    if (!beliefs) return null;
    let sum = 0;
    const stop = ({ id }: { id: string }, i: number) => {
      sum += beliefs[id] ?? 0;
      return `${series(i)} 0 ${Math.round(sum * 100)}%`;
    };
    return node.states.map(stop).join();
  });
  return (
    <>
      <div className="compact-name truncate">{labelOf(node)}</div>
      <div
        className="compact-bar"
        style={stops ? { backgroundImage: `linear-gradient(90deg,${stops})` } : undefined}
      />
    </>
  );
}
