import { Plus, Trash2, X } from "lucide-react";
import { type SyntheticEvent, useState } from "react";
import { Input, Label, TextField } from "react-aria-components";
import { edit } from "../connection/edits";
import type { Scale, State, Step } from "../connection/protocol";
import { newId } from "../connection/socket";
import { inOrder, useDocument } from "../document/store";
import { useRemoval } from "../drawn/world/Uses";
import { PanelSection } from "../editor/SidePanel";
import { labelOf } from "../network/drawing";
import { Banner } from "../ui/Banner";
import { Button, IconButton } from "../ui/Button";
import { InlineName } from "../ui/InlineName";
import { Popover } from "../ui/Popover";
import { Select } from "../ui/Select";
import { bandStyle } from "./BandChip";
import "./Scales.css";

type About = Pick<Scale, "node" | "state">;

/** The steps that test a scale, or those that name one of its bands. */
function usesOf(scale: string, band?: string): Step[] {
  return inOrder(useDocument.getState().steps).filter(({ test, exits }) => {
    if (test?.kind !== "band" || test.scale !== scale) return false;
    return band === undefined || (test.term ? test.term === band : band in exits);
  });
}

function useIsAdrift({ node, state }: About): boolean {
  return useDocument(({ nodes }) => !nodes.get(node)?.states.some(({ id }) => id === state));
}

export function Scales() {
  const scales = inOrder(useDocument((document) => document.scales));
  const hasNodes = useDocument(({ nodes }) => nodes.size > 0);
  return (
    <PanelSection title="Scales" action={hasNodes && <AddScale />}>
      {scales.length === 0 && (
        <p className="muted">A scale gives words, such as low and high, to one belief.</p>
      )}
      {scales.map((scale) => (
        <ScaleEditor key={scale.id} scale={scale} />
      ))}
    </PanelSection>
  );
}

export function AddScale({ isPrimary }: { isPrimary?: boolean }) {
  const trigger = isPrimary ? (
    <Button variant="primary" size="small">
      Add a scale
    </Button>
  ) : (
    <IconButton icon={Plus} size="small" label="New scale" />
  );
  return (
    <Popover trigger={trigger} label="New scale" placement="bottom end">
      {({ close }) => <NewScale onDone={close} />}
    </Popover>
  );
}

function NewScale({ onDone }: { onDone: () => void }) {
  const first = useDocument(({ nodes }) => inOrder(nodes)[0]);
  const [about, setAbout] = useState({ node: first?.id ?? "", state: first?.states[0]?.id ?? "" });
  const [name, setName] = useState("");
  async function add(event: SyntheticEvent) {
    event.preventDefault();
    const scale = { scale: newId(), name: name.trim() || null, ...about };
    if (!(await edit({ kind: "add_scale", ...scale }))) onDone();
  }
  return (
    <form className="new-scale" onSubmit={add}>
      <TextField className="field" autoFocus value={name} onChange={setName}>
        <Label className="field-label">Name</Label>
        <Input className="input" placeholder="Such as Risk" autoComplete="off" />
      </TextField>
      <BeliefPicker about={about} onChange={setAbout} />
      <Button type="submit" variant="primary">
        Add scale
      </Button>
    </form>
  );
}

function BeliefPicker({ about, onChange }: { about: About; onChange: (to: About) => void }) {
  const nodes = useDocument((document) => document.nodes);
  const states = nodes.get(about.node)?.states ?? [];
  return (
    <div className="belief-picker">
      <Select
        label="The belief that"
        placeholder="Choose a node"
        options={inOrder(nodes).map((node) => ({ id: node.id, label: labelOf(node) }))}
        value={nodes.has(about.node) ? about.node : null}
        isDisabled={nodes.size === 0}
        onChange={(node) => onChange({ node, state: nodes.get(node)?.states[0]?.id ?? "" })}
      />
      <Select
        label="is"
        placeholder="Choose"
        options={states.map(({ id, name }) => ({ id, label: name }))}
        value={states.some(({ id }) => id === about.state) ? about.state : null}
        isDisabled={states.length === 0}
        onChange={(state) => onChange({ node: about.node, state })}
      />
    </div>
  );
}

function ScaleEditor({ scale }: { scale: Scale }) {
  const { id, name, terms } = scale;
  const { propose, proposeDeletion, dialog } = useRemoval();
  const remove = () =>
    proposeDeletion(name, usesOf(id), () => edit({ kind: "delete_scale", scale: id }));
  function removeBand(band: State, index: number) {
    propose({
      title: `Remove ${band.name} from ${name}?`,
      warning: `Its beliefs will count as ${terms[index ? index - 1 : 1]?.name}. Its branches will go, and tests for it alone will be broken until mended.`,
      uses: usesOf(id, band.id),
      run: () => edit({ kind: "remove_band", scale: id, band: band.id }),
    });
  }
  return (
    <section className="scale" aria-label={`Scale ${name}`}>
      <header>
        <InlineName
          label="Scale name"
          value={name}
          onCommit={(to) => edit({ kind: "change_scale", scale: id, name: to })}
        />
        <IconButton icon={Trash2} size="small" label={`Delete ${name}`} onPress={remove} />
      </header>
      {useIsAdrift(scale) && (
        <Banner tone="warning">The node or state that it read is gone. Choose another.</Banner>
      )}
      <BeliefPicker
        about={scale}
        onChange={(to) => edit({ kind: "change_scale", scale: id, ...to })}
      />
      <ul aria-label="Bands">
        {terms.map((band, i) => (
          <li key={band.id} style={bandStyle(scale, i)}>
            <span className="band-dot" />
            <InlineName
              label="Band name"
              value={band.name}
              onCommit={(to) => edit({ kind: "rename_band", scale: id, band: band.id, name: to })}
            />
            <IconButton
              icon={Plus}
              size="small"
              label={`Add a band after ${band.name}`}
              onPress={() => edit({ kind: "split_band", scale: id, band: band.id, new: newId() })}
            />
            <IconButton
              icon={X}
              size="small"
              label={`Remove ${band.name}`}
              isDisabled={terms.length === 2}
              onPress={() => removeBand(band, i)}
            />
          </li>
        ))}
      </ul>
      {dialog}
    </section>
  );
}
