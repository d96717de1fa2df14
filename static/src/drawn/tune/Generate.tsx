import { Table2 } from "lucide-react";
import { useState } from "react";
import { create } from "zustand";
import { edit } from "../../connection/edits";
import { newId } from "../../connection/socket";
import { PanelSection } from "../../editor/SidePanel";
import { showSheet } from "../../editor/screens";
import { useRun } from "../../mind/run";
import { Button } from "../../ui/Button";
import { NumberField } from "../world/NumberField";

const useRecipe = create(() => ({ rows: 100, noise: 0, irrelevant: 0, seed: 0 }));

const FIELDS = [
  { key: "rows", label: "Rows", least: 1, most: 100_000, isWhole: true },
  { key: "noise", label: "Wrong labels (%)", least: 0, most: 100, isWhole: false },
  { key: "irrelevant", label: "Irrelevant columns", least: 0, most: 20, isWhole: true },
  { key: "seed", label: "Seed", least: 0, most: 999_999_999, isWhole: true },
] as const;

export function Generate({ tree }: { tree: string }) {
  const typed = useRecipe();
  const [isBusy, setBusy] = useState(false);

  async function generate() {
    const [sheet, { personality }, given] = [newId(), useRun.getState(), useRecipe.getState()];
    const recipe = { ...given, noise: given.noise / 100, personality };
    setBusy(true);
    const refusal = await edit({ kind: "generate_table", tree, sheet, recipe });
    setBusy(false);
    if (!refusal) showSheet(sheet);
  }

  return (
    <PanelSection title="Sample and relearn">
      <p className="muted">
        Make a table of what this tree does. Its Truth tab shows what a learner gets wrong.
      </p>
      <div className="tune-pair">
        {FIELDS.map(({ key, ...field }) => (
          <NumberField
            key={key}
            {...field}
            value={typed[key]}
            onCommit={(value) => useRecipe.setState({ [key]: value })}
          />
        ))}
      </div>
      <Button icon={Table2} isPending={isBusy} onPress={generate}>
        Generate examples
      </Button>
    </PanelSection>
  );
}
