import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { ChangeVariable, State, WorldVariable } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useDocument } from "../../document/store";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { RowActions } from "../../ui/RowActions";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { TextArea, TextField } from "../../ui/TextField";
import { inTurn } from "./inTurn";
import { NumberField } from "./NumberField";
import { type Removal, useRemoval, usesOf } from "./Uses";

export const KINDS = [
  { id: "boolean", label: "Boolean" },
  { id: "enumeration", label: "Enumeration" },
  { id: "number", label: "Number" },
] as const;

export function changeVariable(
  variable: string,
  change: Omit<ChangeVariable, "kind" | "variable">,
  gesture?: string,
) {
  return edit({ kind: "change_variable", variable, ...change }, { gesture });
}

export function VariableSettings({ variable }: { variable: WorldVariable }) {
  const { id, name, holds, least, most, note } = variable;
  const { propose, proposeDeletion, dialog } = useRemoval();
  const remove = () =>
    proposeDeletion(name, usesOf(id), () => edit({ kind: "delete_variable", variable: id }));
  return (
    <div className="variable-wide variable-settings">
      <SegmentedControl
        label={`What ${name} holds`}
        options={KINDS}
        value={holds}
        onChange={(kind) => changeVariable(id, { holds: kind })}
      />
      {holds === "enumeration" && <Values variable={variable} propose={propose} />}
      {holds === "number" && (
        <div className="field-pair">
          <NumberField
            label="Lowest"
            value={least}
            onCommit={(to) => changeVariable(id, { least: to })}
          />
          <NumberField
            label="Highest"
            value={most}
            onCommit={(to) => changeVariable(id, { most: to })}
          />
        </div>
      )}
      <TextArea
        label="Note"
        placeholder="What it means in the game"
        value={note}
        onCommit={(text) => changeVariable(id, { note: text })}
      />
      <Button size="small" icon={Trash2} onPress={remove}>
        Delete variable
      </Button>
      {dialog}
    </div>
  );
}

function changeValues(variable: string, change: (values: State[]) => State[]) {
  return inTurn(() => {
    const values = useDocument.getState().variables.get(variable)?.values ?? [];
    return changeVariable(variable, { values: change(values) });
  });
}

interface ValuesProps {
  variable: WorldVariable;
  propose: (removal: Removal) => void;
}

function Values({ variable, propose }: ValuesProps) {
  const [added, setAdded] = useState<string | null>(null);
  function add() {
    const id = newId();
    setAdded(id);
    void changeValues(variable.id, (values) => {
      let number = values.length + 1;
      while (values.some(({ name }) => name === `value ${number}`)) number++;
      return [...values, { id, name: `value ${number}` }];
    });
  }
  const rename = (id: string, name: string) =>
    changeValues(variable.id, (values) =>
      values.map((value) => (value.id === id ? { id, name } : value)),
    );
  const move = (id: string, to: number) =>
    changeValues(variable.id, (values) =>
      values
        .filter((value) => value.id !== id)
        .toSpliced(to, 0, ...values.filter((value) => value.id === id)),
    );
  function remove({ id, name }: State) {
    const uses = usesOf(variable.id, id);
    propose({
      title: `Delete the value ${name}?`,
      warning: `${count(uses.length, "test")} will lose the branch for it.`,
      uses,
      run: () => changeValues(variable.id, (values) => values.filter((value) => value.id !== id)),
    });
  }
  return (
    <>
      <ol className="panel-rows">
        {variable.values.map((value, index, values) => (
          <li key={value.id}>
            <TextField
              label={`Value ${index + 1}`}
              hideLabel
              value={value.name}
              autoFocus={value.id === added}
              onFocus={(event) => event.target.select()}
              onCommit={(name) => name.trim() && rename(value.id, name)}
            />
            <RowActions
              name={`value ${value.name}`}
              index={index}
              length={values.length}
              onMove={(to) => move(value.id, to)}
              onRemove={values.length > 1 ? () => remove(value) : undefined}
            />
          </li>
        ))}
      </ol>
      <Button variant="quiet" size="small" icon={Plus} onPress={add}>
        Add value
      </Button>
    </>
  );
}
