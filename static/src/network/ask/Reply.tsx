import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Answered, Fault, Probability } from "../../connection/protocol";
import { useDocument } from "../../document/store";
import { Switch } from "../../ui/Switch";

const CONTEXT = 24; // Characters shown on each side of a fault.

interface ReplyProps {
  reply: Answered;
  /** A small control beside the question. */
  action: ReactNode;
  children: ReactNode;
}

export function Reply({ reply, action, children }: ReplyProps) {
  const { question, listed, rows, fault } = reply;
  if (!question) return fault && <Unread fault={fault} />;
  return (
    <>
      <header>
        <h4>{question}</h4>
        {action}
      </header>
      {fault && <Problem>{fault.message}</Problem>}
      {listed.length > 0 && <Distribution reply={reply} />}
      {listed.length === 0 && rows[0] && <Chance label={question} chance={rows[0].probability} />}
      {children}
    </>
  );
}

function Unread({ fault: { message, place } }: { fault: Fault }) {
  if (!place) return <p className="muted">{message}</p>;
  const [before, at, after] = place;
  return (
    <>
      <p className="ask-place">
        {before.length > CONTEXT && "…"}
        {before.slice(-CONTEXT)}
        <mark>{at.length > 2 * CONTEXT ? `${at.slice(0, 2 * CONTEXT)}…` : at}</mark>
        {after.slice(0, CONTEXT)}
        {after.length > CONTEXT && "…"}
      </p>
      <Problem>{message}</Problem>
    </>
  );
}

export function Problem({ children }: { children: ReactNode }) {
  return (
    <p className="ask-problem">
      <CircleAlert size={14} aria-hidden />
      {children}
    </p>
  );
}

export function Chance({ label, chance }: { label: string; chance: Probability }) {
  return (
    <output className="ask-chance" aria-label={label}>
      <b>{chance.headline}</b> <span className="muted">{chance.decimal}</span>
    </output>
  );
}

export function Bar({ share }: { share: number }) {
  return (
    <span className="ask-bar" aria-hidden>
      <span style={{ scale: `${share} 1` }} />
    </span>
  );
}

function Distribution({ reply: { question, listed, rows } }: { reply: Answered }) {
  return (
    <div className="ask-scroll">
      <table className="ask-table" aria-label={question}>
        <thead>
          <tr>
            {listed.map((node) => (
              <th key={node}>{node}</th>
            ))}
            <th colSpan={2}>Chance</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ states, probability }) => (
            <tr key={JSON.stringify(states)}>
              {listed.map((node, index) => (
                <td key={node}>{states[index]}</td>
              ))}
              <td className="ask-bar-cell">
                <Bar share={probability.value} />
              </td>
              <td title={probability.decimal}>{probability.headline}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Says in words whether the answer takes in what is observed on the canvas. */
export function EvidenceSwitch({
  isOn,
  onChange,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  const observed = useDocument(({ findings }) => findings.size);
  const status = observed === 0 ? "none yet" : `${observed} ${isOn ? "added" : "ignored"}`;
  return (
    <Switch isSelected={isOn} onChange={onChange}>
      Add the observations <span className="muted">{status}</span>
    </Switch>
  );
}
