import { edit } from "../../connection/edits";
import type { Scenario } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { TextArea, TextField } from "../../ui/TextField";
import { labelOf } from "../drawing";
import { useEvidenceText } from "./wording";

/** No node can have this id. */
const AUTOMATIC = { id: "*", label: "The node with the most telling change" };

export function ScenarioDialog({ scenario, onClose }: { scenario: Scenario; onClose: () => void }) {
  const nodes = inOrder(useDocument((document) => document.nodes));
  const describe = (changes: Partial<Pick<Scenario, "name" | "caption" | "about">>) =>
    edit({ kind: "describe_scenario", scenario: scenario.id, ...changes });
  const done = (
    <Button variant="primary" onPress={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Scenario" isOpen onClose={onClose} actions={done}>
      <p className="muted">{useEvidenceText(scenario.findings)}</p>
      <TextField
        label="Name"
        value={scenario.name}
        autoFocus
        onFocus={({ currentTarget }) => currentTarget.select()}
        onCommit={(name) => name.trim() && describe({ name })}
      />
      <TextArea
        label="Caption"
        placeholder="What you would say at this step"
        style={{ minHeight: 76 }}
        value={scenario.caption}
        onCommit={(caption) => describe({ caption })}
      />
      <Select
        label="Node to explain"
        options={[AUTOMATIC, ...nodes.map((node) => ({ id: node.id, label: labelOf(node) }))]}
        value={scenario.about ?? AUTOMATIC.id}
        onChange={(id) => describe({ about: id === AUTOMATIC.id ? null : id })}
      />
    </Dialog>
  );
}
