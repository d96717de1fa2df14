import {
  ArrowDown,
  ArrowUp,
  Columns3,
  Ellipsis,
  Pencil,
  Plus,
  RefreshCw,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { Scenario } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { inOrder, useDocument } from "../../document/store";
import { IconButton } from "../../ui/Button";
import { Menu, MenuItem, MenuSeparator } from "../../ui/Menu";
import { useFocus } from "../why/focus";
import { CompareDialog } from "./CompareDialog";
import { applyScenario, useLesson } from "./lesson";
import { ScenarioDialog } from "./ScenarioDialog";
import "./ScenarioList.css";

const SAVE = "Save the evidence as a scenario";

/** The network's scenarios, for the contents. */
export function ScenarioList() {
  const scenarios = inOrder(useDocument((document) => document.scenarios));
  const hasNodes = useDocument(({ nodes }) => nodes.size > 0);
  const { current } = useLesson();
  const about = useFocus()?.node;
  const [editedId, setEditedId] = useState<string | null>(null);
  const [isComparing, setComparing] = useState(false);
  const edited = scenarios.find(({ id }) => id === editedId);
  if (!hasNodes && scenarios.length === 0) return null;

  async function save() {
    const scenario = newId();
    if (!(await edit({ kind: "save_scenario", scenario, about }))) setEditedId(scenario);
  }

  return (
    <>
      <div className="contents-heading scenario-heading">
        <h2>Scenarios</h2>
        {scenarios.length > 1 && (
          <IconButton
            icon={Columns3}
            size="small"
            label="Compare scenarios"
            onPress={() => setComparing(true)}
          />
        )}
        {scenarios.length > 0 && (
          <IconButton icon={Plus} size="small" label={SAVE} onPress={save} />
        )}
      </div>
      {scenarios.length === 0 ? (
        <button type="button" className="contents-item" title={SAVE} onClick={save}>
          <Plus size={15} aria-hidden />
          Save the evidence
        </button>
      ) : (
        <ol className="scenario-list" aria-label="Scenarios">
          {scenarios.map((scenario, index) => (
            <Row
              key={scenario.id}
              scenario={scenario}
              index={index}
              isLast={index === scenarios.length - 1}
              isCurrent={scenario === current}
              onEdit={() => setEditedId(scenario.id)}
            />
          ))}
        </ol>
      )}
      {edited && <ScenarioDialog scenario={edited} onClose={() => setEditedId(null)} />}
      {isComparing && <CompareDialog onClose={() => setComparing(false)} />}
    </>
  );
}

interface RowProps {
  scenario: Scenario;
  index: number;
  isLast: boolean;
  isCurrent: boolean;
  onEdit: () => void;
}

function Row({ scenario: { id: scenario, name }, index, isLast, isCurrent, onEdit }: RowProps) {
  const move = (by: number) => edit({ kind: "move_scenario", scenario, index: index + by });
  return (
    <li>
      <button
        type="button"
        className="scenario-name"
        aria-current={isCurrent && "step"}
        title={name}
        onClick={() => applyScenario(scenario)}
        onDoubleClick={onEdit}
      >
        <span className="scenario-number tabular" aria-hidden>
          {index + 1}
        </span>
        <span className="truncate">{name}</span>
      </button>
      <Menu
        placement="bottom start"
        trigger={<IconButton icon={Ellipsis} size="small" label={`Actions for ${name}`} />}
      >
        <MenuItem icon={Pencil} onAction={onEdit}>
          Edit name and caption…
        </MenuItem>
        <MenuItem icon={RefreshCw} onAction={() => edit({ kind: "update_scenario", scenario })}>
          Update from the evidence
        </MenuItem>
        <MenuItem icon={ArrowUp} isDisabled={index === 0} onAction={() => move(-1)}>
          Move up
        </MenuItem>
        <MenuItem icon={ArrowDown} isDisabled={isLast} onAction={() => move(1)}>
          Move down
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} danger onAction={() => edit({ kind: "delete_scenario", scenario })}>
          Delete
        </MenuItem>
      </Menu>
    </li>
  );
}
