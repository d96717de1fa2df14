import { Dices, Eraser } from "lucide-react";
import { useEffect, useState } from "react";
import { edit } from "../connection/edits";
import type { TrainingOffer } from "../connection/protocol";
import { useView } from "../connection/views";
import { PanelSection } from "../editor/SidePanel";
import { CaseInput, dropCase } from "../tree/CaseInput";
import { NoTree } from "../tree/NoTree";
import { useTree } from "../tree/state";
import { Verdict } from "../tree/Verdict";
import { Button } from "../ui/Button";
import { Feedback } from "./Feedback";
import { History } from "./History";
import "./TrainPanel.css";

/** Offers a situation, says what the tree expects, and takes the right answer as an example. */
export function TrainPanel({ sheet }: { sheet: string }) {
  const { result, refusal } = useView({ kind: "training_situations", sheet });
  useEffect(() => dropCase, []);
  if (!result) return <NoTree refusal={refusal} title="Nothing to train yet" />;
  return <Trainer key={sheet} sheet={sheet} offer={result} />;
}

function Trainer({ sheet, offer }: { sheet: string; offer: TrainingOffer }) {
  const { fields, situations, rows } = offer;
  // Each example brings a new list of situations, whose first is the least familiar.
  const [skipped, setSkipped] = useState({ rows, turns: 0 });
  const turn = skipped.rows === rows ? skipped.turns : 0;
  const [typed, setTyped] = useState<Record<string, string> | null>(null);
  const chosen = typed ?? situations[turn % situations.length];
  const situation = Object.fromEntries(
    fields.map(({ column }) => [column, chosen?.[column] ?? ""]),
  );

  const asked = JSON.stringify(situation);
  useEffect(() => useTree.setState({ probe: { case: JSON.parse(asked) }, step: null }), [asked]);
  const { result: trace, refusal } = useView(
    { kind: "tree_trace", sheet, case: situation },
    { keepPrevious: true },
  );

  async function teach(answer: string, is_number: boolean) {
    const refused = await edit({ kind: "teach", sheet, situation, answer, is_number });
    if (!refused) setTyped(null);
    return !refused;
  }

  function skip() {
    setTyped(null);
    setSkipped({ rows, turns: turn + 1 });
  }

  const another = situations.length > 1 && (
    <Button size="small" variant="quiet" icon={Dices} onPress={skip}>
      Another one
    </Button>
  );
  const restart = rows > 0 && (
    <Button
      size="small"
      variant="quiet"
      icon={Eraser}
      onPress={() => edit({ kind: "start_from_nothing", sheet })}
    >
      Start from nothing
    </Button>
  );
  return (
    <div className="train">
      <PanelSection title="Situation" action={another}>
        <div className="train-fields">
          {fields.map((field) => (
            <CaseInput
              key={field.column}
              field={field}
              value={situation[field.column] ?? ""}
              onChange={(text) =>
                text !== situation[field.column] && setTyped({ ...situation, [field.column]: text })
              }
            />
          ))}
        </div>
        <p className="train-expected" role="status" aria-label="What the tree expects">
          {trace ? (
            <Verdict trace={trace} />
          ) : refusal?.kind === "unlearnable" ? (
            "It expects nothing yet. Teach it."
          ) : (
            refusal?.message
          )}
        </p>
        <Feedback offer={offer} onTeach={teach} />
      </PanelSection>
      <PanelSection title="What changed" action={restart}>
        <History sheet={sheet} />
      </PanelSection>
    </div>
  );
}
