import { useRef, useState } from "react";
import { edit } from "../../connection/edits";
import type { Node } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/Slider";
import { Term } from "../../ui/Tooltip";

export function Likelihood({ node }: { node: Node }) {
  const finding = useDocument(({ findings }) => findings.get(node.id));
  /** Weights that are ahead of the document. */
  const [sent, setSent] = useState<Record<string, number> | null>(null);
  const gesture = useRef(newId());
  const unlisted = finding?.kind === "is" ? 0 : 1;
  const weights =
    sent ?? Object.fromEntries(node.states.map(({ id }) => [id, finding?.weights[id] ?? unlisted]));

  async function weigh(state: string, weight: number) {
    const next = { ...weights, [state]: weight };
    setSent(next);
    const options = { gesture: gesture.current, replaceable: true };
    await edit({ kind: "weigh", node: node.id, weights: next }, options);
    setSent((now) => (now === next ? null : now));
  }

  const retract = finding && (
    <Button variant="quiet" size="small" onPress={() => edit({ kind: "retract", node: node.id })}>
      Retract
    </Button>
  );
  return (
    <PanelSection
      title={<Term textbook="Likelihood evidence">Uncertain clue</Term>}
      action={retract}
    >
      <p className="muted">For a hint short of proof: how likely is the clue in each state?</p>
      {node.states.map(({ id, name }) => (
        <Slider
          key={id}
          label={`If ${name}`}
          minValue={0}
          maxValue={1}
          step={0.01}
          formatOptions={{ style: "percent" }}
          value={weights[id]}
          onChange={(weight) => weigh(id, weight)}
          onChangeEnd={() => Object.assign(gesture, { current: newId() })}
        />
      ))}
    </PanelSection>
  );
}
