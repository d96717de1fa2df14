import { Dices } from "lucide-react";
import type { FormEvent } from "react";
import { edit } from "../../connection/edits";
import { newId } from "../../connection/socket";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { showSheet } from "../../editor/screens";
import { Button } from "../../ui/Button";

const FIELDS = [
  { name: "rows", label: "Rows", min: 1, defaultValue: 1000 },
  { name: "missing", label: "% missing", min: 0, max: 100, defaultValue: 0 },
  { name: "seed", label: "Seed", min: 0, defaultValue: 0 },
];

async function sample(event: FormEvent<HTMLFormElement>) {
  event.preventDefault();
  const form = new FormData(event.currentTarget);
  const [rows = 1, missing = 0, seed = 0] = FIELDS.map(({ name }) => Number(form.get(name)));
  const sheet = newId();
  if (!(await edit({ kind: "sample_sheet", sheet, rows, missing: missing / 100, seed })))
    showSheet(sheet);
}

export function SampleForm() {
  const isEmpty = useDocument(({ nodes }) => nodes.size === 0);
  if (isEmpty) return null;
  return (
    <PanelSection title="Examples from the network">
      <form className="fit-sample" onSubmit={sample}>
        {FIELDS.map(({ label, ...field }) => (
          <label key={field.name}>
            <span className="muted">{label}</span>
            <input className="input" type="number" required {...field} />
          </label>
        ))}
        <Button type="submit" size="small" icon={Dices}>
          Sample a table
        </Button>
      </form>
    </PanelSection>
  );
}
