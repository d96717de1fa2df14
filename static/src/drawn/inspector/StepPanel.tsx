import { MousePointerClick } from "lucide-react";
import { useId } from "react";
import { edit } from "../../connection/edits";
import type { Step } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { useEditor } from "../../editor/state";
import { Banner } from "../../ui/Banner";
import { EmptyState } from "../../ui/EmptyState";
import { Select } from "../../ui/Select";
import { TextArea, TextField } from "../../ui/TextField";
import { NumberField } from "../world/NumberField";
import { Branches } from "./Branches";
import { changeKind, KINDS } from "./kinds";
import { TestForm } from "./TestForm";
import "./StepPanel.css";

export function useSelectedStep(): Step | undefined {
  const id = useEditor(({ selection }) => (selection.length === 1 ? selection[0] : undefined));
  return useDocument(({ steps }) => steps.get(id ?? ""));
}

export function StepPanel({ tree }: { tree: string }) {
  const step = useSelectedStep();
  if (step?.tree === tree) return <StepDetails key={step.id} step={step} />;
  return (
    <EmptyState icon={MousePointerClick} title="Select a step">
      Its test, its branches and its note are edited here.
    </EmptyState>
  );
}

function StepDetails({ step }: { step: Step }) {
  const { id, test } = step;
  const outline = useView({ kind: "tree_outline", tree: step.tree }).result;
  const reading = outline?.steps[id];
  return (
    <>
      <PanelSection title={<span className="step-title">{reading?.label ?? "Step"}</span>}>
        {reading?.fault && (
          <Banner tone="danger">
            {reading.fault} To mend it,{" "}
            {test?.kind === "random"
              ? "give an option some weight."
              : "choose what it should test below, or undo that change."}
          </Banner>
        )}
        <Select
          label="Kind"
          options={KINDS}
          value={test?.kind ?? "action"}
          onChange={(kind) => changeKind(step, kind)}
        />
        {test ? <TestForm step={id} test={test} /> : <ActionName step={step} />}
      </PanelSection>
      {test && outline && <Branches step={step} outline={outline} />}
      <PanelSection title="Details">
        {test && (
          <NumberField
            label="Cost of making the test"
            least={0}
            value={step.cost}
            onCommit={(cost) => edit({ kind: "annotate_step", step: id, cost })}
          />
        )}
        <TextArea
          label="Note"
          placeholder={test ? "Why it is asked" : "What the character does"}
          value={step.note}
          onCommit={(note) => edit({ kind: "annotate_step", step: id, note })}
        />
      </PanelSection>
    </>
  );
}

function ActionName({ step }: { step: Step }) {
  const list = useId();
  const steps = useDocument((document) => document.steps);
  const others = [...steps.values()].filter(
    (other) => other.tree === step.tree && !other.test && other.action !== step.action,
  );
  return (
    <>
      <TextField
        label="Name"
        list={list}
        value={step.action}
        onFocus={(event) => event.target.select()}
        onCommit={(action) =>
          action.trim() && edit({ kind: "annotate_step", step: step.id, action })
        }
      />
      <datalist id={list}>
        {[...new Set(others.map(({ action }) => action))].map((action) => (
          <option key={action} value={action} />
        ))}
      </datalist>
    </>
  );
}
