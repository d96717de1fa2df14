import { Plus, SlidersHorizontal } from "lucide-react";
import { memo, useState } from "react";
import { edit } from "../../connection/edits";
import type { WorldVariable } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Button, IconButton } from "../../ui/Button";
import { InlineName } from "../../ui/InlineName";
import { Menu, MenuItem } from "../../ui/Menu";
import { CONTROLS } from "./Control";
import { Observations } from "./Observations";
import { changeVariable, KINDS, VariableSettings } from "./VariableSettings";
import "./WorldPanel.css";

/** Everything that a tree can read, each with a control: variables, then observations. */
export function WorldPanel({ tree }: { tree: string }) {
  const variables = useDocument((document) => document.variables);
  const [added, setAdded] = useState<string | null>(null);
  function add(holds: WorldVariable["holds"]) {
    const variable = newId();
    setAdded(variable);
    void edit({ kind: "add_variable", variable, holds }, { gesture: variable });
  }
  const addButton = (
    <Button variant="quiet" size="small" icon={Plus}>
      Add variable
    </Button>
  );
  const addMenu = (
    <Menu trigger={addButton}>
      {KINDS.map(({ id, label }) => (
        <MenuItem key={id} onAction={() => add(id)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <>
      <PanelSection title="Variables" action={addMenu}>
        {variables.size === 0 ? (
          <p className="muted">Facts that the game knows for sure, such as health or distance.</p>
        ) : (
          <ul className="variables" aria-label="Variables">
            {inOrder(variables).map((variable) => (
              <Variable key={variable.id} variable={variable} isNew={variable.id === added} />
            ))}
          </ul>
        )}
      </PanelSection>
      <Observations tree={tree} />
    </>
  );
}

const Variable = memo(function Variable(props: { variable: WorldVariable; isNew: boolean }) {
  const { variable, isNew } = props;
  const { id, name, holds, note } = variable;
  const [isOpen, setOpen] = useState(isNew && holds !== "boolean");
  const [isNaming, setNaming] = useState(isNew);
  const Control = CONTROLS[holds];
  return (
    <li className="variable" aria-label={name}>
      <div className="variable-name" title={note || undefined}>
        <InlineName
          label="Variable name"
          value={name}
          isEditing={isNaming}
          onEditingChange={setNaming}
          onCommit={(text) => changeVariable(id, { name: text }, isNew ? id : undefined)}
        />
      </div>
      <Control variable={variable} />
      <IconButton
        icon={SlidersHorizontal}
        size="small"
        className="variable-edit"
        label={`Edit ${name}`}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && <VariableSettings variable={variable} />}
    </li>
  );
});
