import { useState } from "react";
import { edit } from "../../connection/edits";
import type { Node } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Button } from "../../ui/Button";
import { Slider } from "../../ui/Slider";
import { Term } from "../../ui/Tooltip";

interface Drag {
  gesture: string;
  weights: Record<string, number>;
}

export function Likelihood({ node }: { node: Node }) {
  const finding = useDocument(({ findings }) => findings.get(node.id));
  const [drag, setDrag] = useState<Drag | null>(null);
  const unlisted = finding?.kind === "is" ? 0 : 1;
  const weights =
    drag?.weights ??
    Object.fromEntries(node.states.map(({ id }) => [id, finding?.weights[id] ?? unlisted]));

  function weigh(state: string, weight: number) {
    const next = { gesture: drag?.gesture ?? newId(), weights: { ...weights, [state]: weight } };
    setDrag(next);
    const options = { gesture: next.gesture, replaceable: true };
    return edit({ kind: "weigh", node: node.id, weights: next.weights }, options);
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
          onChangeEnd={(weight) => weigh(id, weight).then(() => setDrag(null))}
        />
      ))}
    </PanelSection>
  );
}
