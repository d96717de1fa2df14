import { Plus } from "lucide-react";
import { edit } from "../../connection/edits";
import type { Node } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Button } from "../../ui/Button";
import { Menu, MenuItem } from "../../ui/Menu";
import { RowActions } from "../../ui/RowActions";
import { Term } from "../../ui/Tooltip";

export function Parents({ node }: { node: Node }) {
  const nodes = useDocument((document) => document.nodes);
  const others = inOrder(nodes).filter(({ id }) => id !== node.id && !node.parents.includes(id));
  const addMenu = (
    <Menu
      trigger={
        <Button variant="quiet" size="small" icon={Plus} isDisabled={others.length === 0}>
          Add parent
        </Button>
      }
    >
      {others.map(({ id, name }) => (
        <MenuItem key={id} onAction={() => edit({ kind: "add_arc", parent: id, child: node.id })}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
  function move(from: number, to: number) {
    const parents = [...node.parents];
    parents.splice(to, 0, ...parents.splice(from, 1));
    void edit({ kind: "reorder_parents", node: node.id, parents });
  }
  return (
    <PanelSection title={<Term textbook="Its parents">Depends on</Term>} action={addMenu}>
      {node.parents.length === 0 ? (
        <p className="muted">Nothing yet, so its table is a single row.</p>
      ) : (
        <ol className="panel-rows">
          {node.parents.map((parent, index) => (
            <li key={parent}>
              <span className="truncate">{nodes.get(parent)?.name}</span>
              <RowActions
                name={`parent ${nodes.get(parent)?.name}`}
                index={index}
                length={node.parents.length}
                onMove={(to) => move(index, to)}
                onRemove={() => edit({ kind: "delete", arcs: [{ parent, child: node.id }] })}
              />
            </li>
          ))}
        </ol>
      )}
    </PanelSection>
  );
}
