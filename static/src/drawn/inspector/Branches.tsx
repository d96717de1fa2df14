import { Plus, X } from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { Option, RandomTest, State, Step, TreeOutline } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { PanelSection } from "../../editor/SidePanel";
import { Button, IconButton } from "../../ui/Button";
import { NumberField } from "../world/NumberField";
import { changeTest } from "./kinds";

interface BranchesProps {
  step: Step;
  outline: TreeOutline;
}

/** Where each of a decision's branches leads. */
export function Branches({ step, outline }: BranchesProps) {
  if (step.test?.kind === "random") {
    return <Options step={step} outline={outline} test={step.test} />;
  }
  const branches = outline.steps[step.id]?.branches ?? [];
  if (branches.length === 0) return null;
  return (
    <PanelSection title="Branches">
      <ul className="step-branches">
        {branches.map((branch) => (
          <li key={branch.id}>
            <span className="truncate" title={branch.name}>
              {branch.name}
            </span>
            <Target step={step} outline={outline} branch={branch} />
          </li>
        ))}
      </ul>
    </PanelSection>
  );
}

function Options({ step, outline, test }: BranchesProps & { test: RandomTest }) {
  const shares = outline.steps[step.id]?.branches ?? [];
  const change = (to: (options: Option[]) => Option[]) =>
    changeTest(step.id, test, ({ options }) => ({ options: to(options) }));
  const add = () => change((options) => [...options, { id: newId(), weight: 1 }]);
  const addButton = (
    <Button variant="quiet" size="small" icon={Plus} onPress={add}>
      Add option
    </Button>
  );
  return (
    <PanelSection title="Options" action={addButton}>
      <ul className="step-branches step-options">
        <li className="field-label" aria-hidden>
          <span>Weight</span>
          <span>Share</span>
          <span>Leads to</span>
        </li>
        {test.options.map(({ id, weight }, index) => (
          <li key={id}>
            <NumberField
              label={`Weight of option ${index + 1}`}
              hideLabel
              least={0}
              value={weight}
              onCommit={(to) =>
                change((all) => all.map((one) => (one.id === id ? { id, weight: to } : one)))
              }
            />
            <span className="tabular">{shares.find((share) => share.id === id)?.name}</span>
            <Target step={step} outline={outline} branch={{ id, name: `option ${index + 1}` }} />
            <IconButton
              icon={X}
              size="small"
              label={`Remove option ${index + 1}`}
              isDisabled={test.options.length === 1}
              onPress={() => change((all) => all.filter((one) => one.id !== id))}
            />
          </li>
        ))}
      </ul>
    </PanelSection>
  );
}

/** Every step but one, by label. Those that share a label are numbered. */
function targets({ steps }: TreeOutline, except: string): [string, string][] {
  const seen = new Map<string, number>();
  const labelled = Object.entries(steps).map(([id, { label }]): [string, string] => {
    const times = (seen.get(label) ?? 0) + 1;
    seen.set(label, times);
    return [id, times > 1 ? `${label} (${times})` : label];
  });
  return labelled.filter(([id]) => id !== except);
}

function lead(branch: { step: string; key: string }, target: string): void {
  void edit(
    target ? { kind: "lead_branch", branch, target } : { kind: "delete", branches: [branch] },
  );
}

/** A native select, filled only while in use, since a tree may have thousands of steps. */
function Target({ step, outline, branch }: BranchesProps & { branch: State }) {
  const [isInUse, setInUse] = useState(false);
  const target = step.exits[branch.id] ?? "";
  const isCovered = branch.id !== "otherwise" && "otherwise" in step.exits;
  const listed = targets(outline, step.id).filter(([id]) => isInUse || id === target);
  return (
    <select
      className="input truncate"
      aria-label={`Where ${branch.name} leads`}
      data-loose={!target || undefined}
      value={target}
      onPointerEnter={() => setInUse(true)}
      onFocus={() => setInUse(true)}
      onBlur={() => setInUse(false)}
      onChange={(event) => lead({ step: step.id, key: branch.id }, event.target.value)}
    >
      <option value="">{isCovered ? "As otherwise" : "Nowhere yet"}</option>
      {listed.map(([id, label]) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
}
