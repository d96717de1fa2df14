import { type ReactNode, useState } from "react";
import { inOrder, useDocument } from "../../document/store";
import { select } from "../../editor/state";
import { Select } from "../../ui/Select";
import { labelOf } from "../drawing";
import { useFocus, useSubject } from "../why/focus";
import "./FocusPicker.css";

export function useNodeOptions() {
  const nodes = useDocument((document) => document.nodes);
  return inOrder(nodes).map((node) => ({ id: node.id, label: labelOf(node) }));
}

/** Shows which belief a tab is about, and lets it be another. */
export function FocusPicker({
  children,
}: {
  /** `hold` stops the choice from following whichever belief has moved most. */
  children: (node: string, state: string, hold: () => void) => ReactNode;
}) {
  const focus = useFocus();
  const options = useNodeOptions();
  const node = useDocument(({ nodes }) => nodes.get(focus?.node ?? options.at(-1)?.id ?? ""));
  const [picked, setPicked] = useState<{ node: string; state: string } | null>(null);
  if (!node) return <p className="focus-picker muted">Add a node, and its numbers appear here.</p>;

  const states = node.states.map(({ id, name }) => ({ id, label: name }));
  const wanted = [picked?.node === node.id && picked.state, focus?.state, states[0]?.id];
  const state = wanted.find((id) => states.some((each) => each.id === id)) || "";
  function pickNode(id: string) {
    select();
    useSubject.setState({ node: id });
  }
  const hold = () => {
    useSubject.setState({ node: node.id });
    setPicked({ node: node.id, state });
  };
  return (
    <div className="focus-picker">
      <div className="focus-picker-fields">
        <Select label="Node" hideLabel options={options} value={node.id} onChange={pickNode} />
        =
        <Select
          label="State"
          hideLabel
          options={states}
          value={state}
          onChange={(id) => setPicked({ node: node.id, state: id })}
        />
      </div>
      {children(node.id, state, hold)}
    </div>
  );
}
