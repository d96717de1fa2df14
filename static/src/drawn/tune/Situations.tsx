import { Shuffle } from "lucide-react";
import type { Tuning } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { useRun } from "../../mind/run";
import { IconButton } from "../../ui/Button";
import { count } from "../../ui/format";
import { Select } from "../../ui/Select";
import { type Basis, useTuning } from "./basis";

// No id has a space in it.
const SAMPLED = "sampled situations";

const named = ({ id, name }: { id: string; name: string }) => ({ id, label: name });

export function PersonalityPicker() {
  const people = inOrder(useDocument((document) => document.personalities));
  const chosen = useRun((run) => run.personality);
  const shown = people.find(({ id }) => id === chosen) ?? people[0];
  if (!shown) return null;
  return (
    <Select
      label="Personality"
      options={people.map(named)}
      value={shown.id}
      onChange={(personality) => useRun.setState({ personality })}
    />
  );
}

/** What the figures are measured over. */
export function Situations({ basis, found }: { basis: Basis; found: Tuning | null }) {
  const sheets = inOrder(useDocument((document) => document.sheets));
  const seed = (
    <span className="tune-seed muted tabular">
      Seed {basis.seed}
      <IconButton
        size="small"
        icon={Shuffle}
        label="Sample with the next seed"
        onPress={() => useTuning.setState({ seed: basis.seed + 1 })}
      />
    </span>
  );
  return (
    <PanelSection title="Measured over" action={!basis.sheet && seed}>
      {sheets.length > 0 && (
        <Select
          label="Situations"
          hideLabel
          options={[{ id: SAMPLED, label: "Sampled situations" }, ...sheets.map(named)]}
          value={basis.sheet ?? SAMPLED}
          onChange={(id) => useTuning.setState({ sheet: id === SAMPLED ? null : id })}
        />
      )}
      {found?.reads_beliefs && <PersonalityPicker />}
      {found && <p className="muted">{[method(basis, found), ...found.remarks].join(" ")}</p>}
    </PanelSection>
  );
}

function method({ sheet }: Basis, { situations, reads_beliefs }: Tuning): string {
  if (sheet) return `${count(situations, "row")}, with columns matched by name.`;
  const world = `${count(situations, "sampled situation")}: every value of a variable is equally likely`;
  return `${world}${reads_beliefs ? ", and beliefs come from seeing some of the network" : ""}.`;
}
