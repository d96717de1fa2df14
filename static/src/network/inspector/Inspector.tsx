import { edit } from "../../connection/edits";
import type { Node } from "../../connection/protocol";
import { useAbout, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { useEditor } from "../../editor/state";
import { count } from "../../ui/format";
import { TextArea, TextField } from "../../ui/TextField";
import { Likelihood } from "./Likelihood";
import { Parents } from "./Parents";
import { States } from "./States";
import "./Inspector.css";

/** The selected node's details, or the document's when no single node is selected. */
export function Inspector() {
  const id = useEditor(({ selection }) => (selection.length === 1 ? selection[0] : undefined));
  const node = useDocument(({ nodes }) => nodes.get(id ?? ""));
  return node ? <NodeDetails key={node.id} node={node} /> : <DocumentDetails />;
}

function NodeDetails({ node }: { node: Node }) {
  return (
    <>
      <PanelSection title="Node">
        <div className="inspector-pair">
          <TextField
            label="Name"
            value={node.name}
            onCommit={(name) => name.trim() && edit({ kind: "rename_node", node: node.id, name })}
          />
          <TextField
            label="Title"
            placeholder="Optional"
            value={node.title}
            onCommit={(title) => edit({ kind: "describe_node", node: node.id, title })}
          />
        </div>
        <TextArea
          label="Note"
          placeholder="What it means, or where its numbers came from"
          value={node.note}
          onCommit={(note) => edit({ kind: "describe_node", node: node.id, note })}
        />
      </PanelSection>
      <States node={node} />
      <Parents node={node} />
      <Likelihood node={node} />
    </>
  );
}

function DocumentDetails() {
  const description = useAbout()?.description ?? "";
  const nodes = useDocument((document) => document.nodes);
  const arcs = [...nodes.values()].reduce((sum, node) => sum + node.parents.length, 0);
  const size = `${count(nodes.size, "node")}, ${count(arcs, "arc")}`;
  return (
    <>
      <PanelSection title="Document" action={<span className="muted">{size}</span>}>
        <TextArea
          label="Description"
          hideLabel
          placeholder="What is this document about?"
          value={description}
          onCommit={(text) => edit({ kind: "describe_document", description: text })}
        />
      </PanelSection>
      <PanelSection title="Things to try">
        <ul className="inspector-tips muted">
          <li>
            <b>Double-click</b> the canvas to add a node.
          </li>
          <li>
            <b>Drag from the arrow under a node</b> to what it influences, or into empty space for a
            new child.
          </li>
          <li>
            <b>Click a node’s name</b> to fill in its table of chances.
          </li>
          <li>
            <b>Click a state</b> to observe it. Shift-click rules it out.
          </li>
        </ul>
      </PanelSection>
    </>
  );
}
