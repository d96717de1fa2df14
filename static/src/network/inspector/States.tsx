import { Plus } from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { Node } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { PanelSection } from "../../editor/SidePanel";
import { Button } from "../../ui/Button";
import { RowActions } from "../../ui/RowActions";
import { TextField } from "../../ui/TextField";

export function States({ node }: { node: Node }) {
  const [added, setAdded] = useState<string | null>(null);
  function add() {
    const state = newId();
    setAdded(state);
    void edit({ kind: "add_state", node: node.id, state });
  }
  const addButton = (
    <Button variant="quiet" size="small" icon={Plus} onPress={add}>
      Add state
    </Button>
  );
  return (
    <PanelSection title="States" action={addButton}>
      <ol className="panel-rows">
        {node.states.map(({ id, name }, index) => {
          const state = { node: node.id, state: id };
          const remove = () => edit({ kind: "remove_state", ...state });
          return (
            <li key={id}>
              <TextField
                label={`State ${index + 1}`}
                hideLabel
                value={name}
                autoFocus={id === added}
                onFocus={(event) => event.target.select()}
                onCommit={(text) =>
                  text.trim() && edit({ kind: "rename_state", ...state, name: text })
                }
              />
              <RowActions
                name={`state ${name}`}
                index={index}
                length={node.states.length}
                onMove={(to) => edit({ kind: "move_state", ...state, index: to })}
                onRemove={node.states.length > 1 ? remove : undefined}
              />
            </li>
          );
        })}
      </ol>
    </PanelSection>
  );
}
