import { Eraser } from "lucide-react";
import { useEffect } from "react";
import type { Traced } from "../connection/protocol";
import { useView } from "../connection/views";
import { PanelSection } from "../editor/SidePanel";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { CaseInput, dropCase } from "./CaseInput";
import { NoTree } from "./NoTree";
import { dropProbe, useTrace, useTree } from "./state";
import { Verdict } from "./Verdict";
import "./TryPanel.css";

/** A form for a case to send down the tree. It starts from the picked row, if there is one. */
export function TryPanel({ sheet }: { sheet: string }) {
  const { result, refusal } = useView({ kind: "tree_fields", sheet });
  const probe = useTree((tree) => tree.probe);
  const { result: trace, refusal: mistake } = useTrace(sheet);
  useEffect(() => dropCase, []);
  if (!result) return <NoTree refusal={refusal} title="Nothing to try yet" />;

  const values = probe && "case" in probe ? probe.case : (trace?.case ?? {});
  const enter = (column: string, text: string) =>
    text !== (values[column] ?? "") &&
    useTree.setState({ probe: { case: { ...values, [column]: text } }, step: null });
  const clear = (
    <Button size="small" variant="quiet" icon={Eraser} isDisabled={!probe} onPress={dropProbe}>
      Clear
    </Button>
  );
  return (
    <>
      <PanelSection title="Try a case" action={clear}>
        <div className="try-fields">
          {result.fields.map((field) => (
            <CaseInput
              key={field.column}
              field={field}
              value={values[field.column] ?? ""}
              onChange={(text) => enter(field.column, text)}
            />
          ))}
        </div>
        <p className="muted">
          {result.fields.length === 0
            ? "This tree asks nothing: it gives every case the same answer."
            : "These are the columns that the tree asks about. Fill some in, or pick a row of the table."}
        </p>
        {mistake && mistake.kind !== "gone" && <Banner tone="warning">{mistake.message}</Banner>}
      </PanelSection>
      {trace && <Answer trace={trace} />}
    </>
  );
}

function Answer({ trace }: { trace: Traced }) {
  return (
    <section className="panel-section try-answer" aria-label="Prediction">
      <ol>
        {trace.turns.map(({ text, note }) => (
          <li key={text} data-note={note ?? undefined}>
            {text}
          </li>
        ))}
      </ol>
      <Verdict trace={trace} />
    </section>
  );
}
