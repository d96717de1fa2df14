import { Pin } from "lucide-react";
import { edit } from "../../connection/edits";
import { newId } from "../../connection/socket";
import { useIsStale, useView } from "../../connection/views";
import { IconButton } from "../../ui/Button";
import { QuestionBox } from "./QuestionBox";
import { EvidenceSwitch, Reply } from "./Reply";
import { useAsk } from "./state";

export function Question() {
  const { text, withEvidence } = useAsk();
  const view = text.trim()
    ? ({ kind: "question", text, with_evidence: withEvidence } as const)
    : null;
  const { result, refusal } = useView(view, { keepPrevious: true });
  const isStale = useIsStale(view);

  async function pin() {
    if (!view) return;
    const action = { kind: "pin_query", id: newId(), text, with_evidence: withEvidence } as const;
    // A question that cannot be read already says so under the box.
    const refused = await edit(action, { quiet: !result?.question });
    if (!refused && useAsk.getState().text === text) useAsk.setState({ text: "" });
  }

  return (
    <section className="panel-section ask-question" aria-label="Ask a question">
      <QuestionBox
        text={text}
        onChange={(typed) => useAsk.setState({ text: typed })}
        onSubmit={pin}
      />
      {view ? (
        <div className="ask-card" aria-live="polite" aria-busy={isStale}>
          {refusal && <p className="muted">{refusal.message}</p>}
          {result && (
            <Reply
              reply={result}
              action={
                <IconButton
                  icon={Pin}
                  size="small"
                  label="Pin this question"
                  shortcut="Enter"
                  onPress={pin}
                />
              }
            >
              <EvidenceSwitch
                isOn={withEvidence}
                onChange={(isOn) => useAsk.setState({ withEvidence: isOn })}
              />
            </Reply>
          )}
        </div>
      ) : (
        <p className="muted">
          Join nodes with <b>and</b>, <b>or</b> and <b>not</b>. Put what is given after <b>|</b>.
        </p>
      )}
    </section>
  );
}
