import {
  Ban,
  CircleAlert,
  CircleDashed,
  Eye,
  MessageSquareText,
  Scale,
  TriangleAlert,
} from "lucide-react";
import { useNaming } from "../canvas/useNaming";
import { edit } from "../connection/edits";
import type { Node } from "../connection/protocol";
import { useDocument } from "../document/store";
import { goToCell } from "../editor/state";
import { IconButton } from "../ui/Button";
import { count } from "../ui/format";
import { useIsConflicting } from "./beliefs";
import { labelOf } from "./drawing";
import { useIsLinked } from "./table/modes";

export const EVIDENCE = {
  is: { icon: Eye, label: "Observed" },
  not: { icon: Ban, label: "Some states are ruled out" },
  likelihood: { icon: Scale, label: "Weighed by uncertain evidence" },
};
const CONFLICT = { icon: CircleAlert, label: "Part of the impossible evidence" };
/** Longer names are set smaller, on two lines. */
const LONG_NAME = 19;

export function NodeHeader({ node }: { node: Node }) {
  const { id, title, note } = node;
  const { text, field } = useNaming(id, labelOf(node), (name, options) => {
    if (title) return edit({ kind: "describe_node", node: id, title: name });
    return name && edit({ kind: "rename_node", node: id, name }, options);
  });
  return (
    <div className="node-header" data-names>
      <EvidenceMark id={id} />
      {field ? (
        <input
          {...field}
          className="nodrag"
          aria-label={title ? "Node title" : "Node name"}
          placeholder={node.name}
          autoComplete="off"
          spellCheck={false}
        />
      ) : (
        <span
          className="node-name"
          data-long={text.length > LONG_NAME || undefined}
          title={title ? `${title} (${node.name})` : text}
        >
          {text}
        </span>
      )}
      {note && (
        <IconButton icon={MessageSquareText} label={note} size="small" className="node-badge" />
      )}
      <TableBadge id={id} />
    </div>
  );
}

function EvidenceMark({ id }: { id: string }) {
  const kind = useDocument(({ findings }) => findings.get(id)?.kind);
  const isConflicting = useIsConflicting(id);
  if (!kind) return null;
  const { icon: Icon, label } = isConflicting ? CONFLICT : EVIDENCE[kind];
  return <Icon className="node-evidence" size={14} role="img" aria-label={label} />;
}

function TableBadge({ id }: { id: string }) {
  const bad = useDocument(({ chances }) => chances.get(id)?.bad ?? 0);
  const unfilled = useDocument(({ chances }) => chances.get(id)?.unfilled ?? 0);
  // Examples fill in a linked network's rows.
  const isLinked = useIsLinked();
  if (!bad && (!unfilled || isLinked)) return null;
  const label = bad
    ? `${count(bad, "row does", "rows do")} not sum to 1`
    : `${count(unfilled, "row")} not filled in yet`;
  return (
    <IconButton
      icon={bad ? TriangleAlert : CircleDashed}
      label={label}
      size="small"
      className="node-badge"
      data-tone={bad ? "danger" : "warning"}
      onPress={() => goToCell({ node: id, row: 0 })}
    />
  );
}
