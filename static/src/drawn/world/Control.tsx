import { useRef, useState } from "react";
import { edit } from "../../connection/edits";
import type { WorldVariable } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useDocument } from "../../document/store";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { Select } from "../../ui/Select";
import { Slider } from "../../ui/Slider";
import { Switch } from "../../ui/Switch";
import { NumberField } from "./NumberField";

/** About how many letters of segments fit across the panel, counting their padding. */
const SEGMENT_ROOM = 38;

/** Where a control stands. It runs ahead of the document until the server has caught up. */
function useSetting(variable: string) {
  const saved = useDocument(({ settings }) => settings.get(variable)?.value);
  const [sent, setSent] = useState<{ value: number | string } | null>(null);
  async function set(value: number | string, gesture?: string) {
    const next = { value };
    setSent(next);
    await edit({ kind: "set_control", variable, value }, { gesture, replaceable: !!gesture });
    setSent((now) => (now === next ? null : now));
  }
  return [sent?.value ?? saved, set] as const;
}

function BooleanControl({ variable }: { variable: WorldVariable }) {
  const [setting, set] = useSetting(variable.id);
  return (
    <Switch
      aria-label={variable.name}
      isSelected={setting === "yes"}
      onChange={(isOn) => set(isOn ? "yes" : "no")}
    >
      <span className="variable-truth">{setting === "yes" ? "yes" : "no"}</span>
    </Switch>
  );
}

function EnumerationControl({ variable: { id, name, values } }: { variable: WorldVariable }) {
  const [setting, set] = useSetting(id);
  const options = values.map((value) => ({ id: value.id, label: value.name }));
  const value = (values.find((each) => each.id === setting) ?? values[0])?.id ?? "";
  const width = values.reduce((sum, each) => sum + each.name.length + 3, 0);
  const props = { label: name, options, value, onChange: set };
  return (
    <div className="variable-wide">
      {width <= SEGMENT_ROOM ? <SegmentedControl {...props} /> : <Select {...props} hideLabel />}
    </div>
  );
}

function NumberControl({ variable: { id, name, least, most } }: { variable: WorldVariable }) {
  const [setting, set] = useSetting(id);
  const gesture = useRef(newId());
  const clamp = (number: number) => Math.min(most, Math.max(least, number));
  const value = typeof setting === "number" ? clamp(setting) : least;
  // A round step that gives the track between 20 and 200 stops.
  const step = Number(`1e${Math.floor(Math.log10((most - least || 1) / 20))}`);
  return (
    <>
      <NumberField label={name} hideLabel value={value} least={least} most={most} onCommit={set} />
      <div className="variable-wide variable-track">
        <span>{least}</span>
        <Slider
          label={name}
          minValue={least}
          maxValue={most}
          step={step}
          isDisabled={least === most}
          value={value}
          onChange={(to) => set(clamp(Number(to.toPrecision(15))), gesture.current)}
          onChangeEnd={() => Object.assign(gesture, { current: newId() })}
        />
        <span>{most}</span>
      </div>
    </>
  );
}

export const CONTROLS = {
  boolean: BooleanControl,
  enumeration: EnumerationControl,
  number: NumberControl,
};
