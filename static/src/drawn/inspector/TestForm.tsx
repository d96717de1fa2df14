import { Plus } from "lucide-react";
import { edit } from "../../connection/edits";
import type { BandTest, BeliefTest, RandomTest, RangeTest } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { inOrder, useDocument } from "../../document/store";
import { labelOf } from "../../network/drawing";
import { Button } from "../../ui/Button";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { Select } from "../../ui/Select";
import { NumberField } from "../world/NumberField";
import { changeTest, HOLDS, type Test } from "./kinds";

interface FormProps<T> {
  step: string;
  test: T;
}

const COMPARISONS = ([">", "≥", "<", "≤"] as const).map((id) => ({ id, label: id }));
const EVERY_BAND = "*";

export function TestForm({ step, test }: FormProps<Test>) {
  switch (test.kind) {
    case "belief":
      return <BeliefForm step={step} test={test} />;
    case "band":
      return <BandForm step={step} test={test} />;
    case "random":
      return <RandomForm step={step} test={test} />;
    default:
      return <VariableForm step={step} test={test} />;
  }
}

interface ChoiceProps {
  label: string;
  among: readonly { id: string; name: string }[];
  value: string;
  onChange: (id: string) => void;
}

/** A choice of something by name. What was chosen may have been deleted since. */
function Choice({ label, among, value, onChange }: ChoiceProps) {
  return (
    <Select
      label={label}
      placeholder={among.length > 0 ? "Choose…" : "None to choose"}
      isDisabled={among.length === 0}
      options={among.map(({ id, name }) => ({ id, label: name }))}
      value={among.some(({ id }) => id === value) ? value : null}
      onChange={onChange}
    />
  );
}

function VariableForm({ step, test }: FormProps<Extract<Test, { variable: string }>>) {
  const variables = useDocument((document) => document.variables);
  const fitting = inOrder(variables).filter(({ holds }) => holds === HOLDS[test.kind]);
  const isSound = fitting.some(({ id }) => id === test.variable);
  async function declare() {
    const [variable, gesture] = [newId(), newId()];
    await edit({ kind: "add_variable", variable, holds: HOLDS[test.kind] }, { gesture });
    await edit({ kind: "set_test", step, test: { ...test, variable } }, { gesture });
  }
  return (
    <>
      <Choice
        label="Variable"
        among={fitting}
        value={test.variable}
        onChange={(variable) => changeTest(step, test, () => ({ variable }))}
      />
      {!isSound && (
        <Button size="small" icon={Plus} onPress={declare}>
          Test a new variable
        </Button>
      )}
      {isSound && test.kind === "range" && <RangeEnds step={step} test={test} />}
    </>
  );
}

function RangeEnds({ step, test }: FormProps<RangeTest>) {
  const end = (name: "least" | "most") => (
    <NumberField
      label={`At ${name}`}
      placeholder="No limit"
      value={test[name]}
      onCommit={(value) => changeTest(step, test, () => ({ [name]: value }))}
      onClear={() => changeTest(step, test, () => ({ [name]: null }))}
    />
  );
  return (
    <>
      <div className="field-pair">
        {end("least")}
        {end("most")}
      </div>
      <p className="muted">Both ends are included. Leave one empty for no limit.</p>
    </>
  );
}

function BeliefForm({ step, test }: FormProps<BeliefTest>) {
  const nodes = useDocument((document) => document.nodes);
  const states = nodes.get(test.node)?.states ?? [];
  const change = (part: Partial<BeliefTest>) => changeTest(step, test, () => part);
  return (
    <>
      <div className="field-pair">
        <Choice
          label="Node"
          among={inOrder(nodes).map((node) => ({ id: node.id, name: labelOf(node) }))}
          value={test.node}
          onChange={(node) => change({ node, state: nodes.get(node)?.states[0]?.id })}
        />
        <Choice
          label="State"
          among={states}
          value={test.state}
          onChange={(state) => change({ state })}
        />
      </div>
      {states.some(({ id }) => id === test.state) && (
        <div className="field-pair step-threshold">
          <SegmentedControl
            label="Comparison"
            options={COMPARISONS}
            value={test.comparison}
            onChange={(comparison) => change({ comparison })}
          />
          <NumberField
            label="Threshold (%)"
            least={0}
            most={100}
            value={Number((test.threshold * 100).toPrecision(12))}
            onCommit={(share) => change({ threshold: Number((share / 100).toPrecision(14)) })}
          />
        </div>
      )}
    </>
  );
}

function BandForm({ step, test }: FormProps<BandTest>) {
  const scales = useDocument((document) => document.scales);
  const terms = scales.get(test.scale)?.terms;
  function readScale(scale: string) {
    if (scale === test.scale) return;
    const term = test.term && scales.get(scale)?.terms.at(-1)?.id;
    void changeTest(step, test, () => ({ scale, term }));
  }
  return (
    <div className="field-pair">
      <Choice label="Scale" among={inOrder(scales)} value={test.scale} onChange={readScale} />
      <Choice
        label="Band"
        among={terms ? [{ id: EVERY_BAND, name: "All bands" }, ...terms] : []}
        value={test.term ?? EVERY_BAND}
        onChange={(id) => changeTest(step, test, () => ({ term: id === EVERY_BAND ? null : id }))}
      />
    </div>
  );
}

function RandomForm({ step, test }: FormProps<RandomTest>) {
  return (
    <>
      <NumberField
        label="Time-out in ticks"
        placeholder="Never"
        isWhole
        least={1}
        most={1e9}
        value={test.timeout}
        onCommit={(timeout) => changeTest(step, test, () => ({ timeout }))}
        onClear={() => changeTest(step, test, () => ({ timeout: null }))}
      />
      <p className="muted">A choice is held until it times out, or a tick misses this decision.</p>
    </>
  );
}
