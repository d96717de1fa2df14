import { Pencil, PinOff } from "lucide-react";
import { edit } from "../../connection/edits";
import type { Query } from "../../connection/protocol";
import { useIsStale, useView } from "../../connection/views";
import { inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { IconButton } from "../../ui/Button";
import { EvidenceSwitch, Reply } from "./Reply";
import { useAsk } from "./state";

export function Pinned() {
  const queries = useDocument((document) => document.queries);
  if (queries.size === 0) return null;
  return (
    <PanelSection title="Pinned">
      <ul className="ask-list" aria-label="Pinned questions">
        {inOrder(queries).map((query) => (
          <PinnedQuestion key={query.id} query={query} />
        ))}
      </ul>
    </PanelSection>
  );
}

function focusBox(): void {
  document.querySelector<HTMLElement>(".ask-box textarea")?.focus();
}

function PinnedQuestion({ query: { id, with_evidence } }: { query: Query }) {
  const view = { kind: "pinned", id } as const;
  const [{ result }, isStale] = [useView(view), useIsStale(view)];
  if (!result) return null;
  const actions = (
    <>
      <IconButton
        icon={Pencil}
        size="small"
        label="Copy to the question box"
        onPress={() => {
          useAsk.setState({ text: result.question, withEvidence: with_evidence });
          focusBox();
        }}
      />
      <IconButton
        icon={PinOff}
        size="small"
        label="Unpin"
        onPress={({ pointerType }) => {
          if (pointerType === "keyboard") focusBox();
          void edit({ kind: "unpin_query", id });
        }}
      />
    </>
  );
  return (
    <li className="ask-card" aria-busy={isStale}>
      <Reply reply={result} action={actions}>
        <EvidenceSwitch
          isOn={with_evidence}
          onChange={(isOn) => edit({ kind: "set_query_evidence", id, with_evidence: isOn })}
        />
      </Reply>
    </li>
  );
}
