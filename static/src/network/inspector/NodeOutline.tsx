import { Eye } from "lucide-react";
import { useMemo } from "react";
import { ListBox, ListBoxItem, ListLayout, Virtualizer } from "react-aria-components";
import { reveal } from "../../canvas/viewport";
import type { Node } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { select, useEditor } from "../../editor/state";
import "./NodeOutline.css";

const ROW = { rowHeight: 26 };

/** The network as a list: a way to any node by keyboard, and the graph in words. */
export function NodeOutline() {
  const nodes = useDocument((document) => document.nodes);
  const selection = useEditor((editor) => editor.selection);
  const items = useMemo(() => inOrder(nodes), [nodes]);
  if (items.length === 0) return null;
  return (
    <Virtualizer layout={ListLayout} layoutOptions={ROW}>
      <ListBox
        className="node-outline"
        aria-label="Nodes"
        items={items}
        style={{ height: items.length * ROW.rowHeight }}
        selectionMode="multiple"
        selectionBehavior="replace"
        selectedKeys={selection}
        onSelectionChange={(keys) => {
          const ids = keys === "all" ? [...nodes.keys()] : [...keys].map(String);
          select(...ids);
          reveal(ids);
        }}
      >
        {(node) => (
          <ListBoxItem
            id={node.id}
            className="node-outline-item"
            textValue={node.title || node.name}
          >
            <Entry node={node} />
          </ListBoxItem>
        )}
      </ListBox>
    </Virtualizer>
  );
}

function Entry({ node }: { node: Node }) {
  const isObserved = useDocument(({ findings }) => findings.has(node.id));
  const parents = useDocument(({ nodes }) =>
    node.parents.map((id) => nodes.get(id)?.name).join(", "),
  );
  return (
    <>
      <span className="truncate">{node.title || node.name}</span>
      {parents && <span className="visually-hidden">, depends on {parents}</span>}
      {isObserved && <Eye size={13} role="img" aria-label="observed" />}
    </>
  );
}
