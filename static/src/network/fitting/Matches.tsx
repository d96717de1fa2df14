import { Plus, TriangleAlert, X } from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { Link, LinkReport, Node, NodeMatch, Sheet } from "../../connection/protocol";
import { inOrder, useDocument } from "../../document/store";
import { select } from "../../editor/state";
import { Button, IconButton } from "../../ui/Button";
import { count } from "../../ui/format";
import { Select } from "../../ui/Select";
import { labelOf } from "../drawing";

const NONE = "/none";
const SHOWN_AT_FIRST = 8;

interface MatchesProps {
  link: Link;
  sheet: Sheet;
  report: LinkReport;
}

export function Matches({ link, sheet, report }: MatchesProps) {
  const nodes = inOrder(useDocument((document) => document.nodes));
  const [showsAll, setShowsAll] = useState(false);
  const needsALook = ({ id }: Node) =>
    !report.nodes[id]?.column || report.nodes[id].strays.length > 0;
  // In a long list, what needs a look must not be out of sight.
  const isLong = nodes.length > SHOWN_AT_FIRST && !showsAll;
  const shown = isLong
    ? nodes.toSorted((a, b) => +needsALook(b) - +needsALook(a)).slice(0, SHOWN_AT_FIRST)
    : nodes;
  const used = new Set(Object.values(report.nodes).map(({ column }) => column));
  const spare = sheet.columns.filter(({ id, role }) => !used.has(id) && role !== "ignored");
  return (
    <>
      <ul className="fit-matches">
        {shown.map((node) => {
          const match = report.nodes[node.id];
          return (
            match && <Match key={node.id} node={node} match={match} sheet={sheet} link={link} />
          );
        })}
      </ul>
      <div className="fit-actions">
        {isLong && (
          <Button size="small" variant="quiet" onPress={() => setShowsAll(true)}>
            Show all {nodes.length}
          </Button>
        )}
        {spare.length > 0 && (
          <Button
            size="small"
            icon={Plus}
            onPress={() => edit({ kind: "nodes_from_sheet", sheet: sheet.id })}
          >
            Add nodes for {count(spare.length, "column")}
          </Button>
        )}
      </div>
    </>
  );
}

function Match({
  node,
  match,
  sheet,
  link,
}: Omit<MatchesProps, "report"> & { node: Node; match: NodeMatch }) {
  const columns = [
    { id: NONE, label: "No column" },
    ...sheet.columns.map(({ id, name }) => ({ id, label: name })),
  ];
  const states = [
    ...node.states.map(({ id, name }) => ({ id, label: name })),
    { id: NONE, label: "Missing" },
  ];
  const orNull = (id: string) => (id === NONE ? null : id);
  const mapValue = (value: string, state: string | null, forget = false) =>
    edit({ kind: "map_value", node: node.id, value, state, forget });
  return (
    <li>
      <div className="fit-match">
        <span className="truncate">{labelOf(node)}</span>
        <Select
          label={`Column for ${labelOf(node)}`}
          hideLabel
          options={columns}
          value={match.column ?? NONE}
          onChange={(id) => edit({ kind: "map_column", node: node.id, column: orNull(id) })}
        />
      </div>
      {match.strays.map(([value, rows]) => (
        <div key={value} className="fit-match" data-tone="warning">
          <span className="fit-stray">
            <TriangleAlert size={13} aria-hidden /> “{value}” ({count(rows, "row")}) is no state
          </span>
          <Select
            label={`What “${value}” means`}
            hideLabel
            placeholder="It means…"
            options={states}
            value={null}
            onChange={(id) => mapValue(value, orNull(id))}
          />
        </div>
      ))}
      {match.more_strays > 0 && (
        <p className="muted">And {count(match.more_strays, "other value")}.</p>
      )}
      {Object.entries(link.values[node.id] ?? {}).map(([value, state]) => (
        <p key={value} className="muted">
          “{value}” means {node.states.find(({ id }) => id === state)?.name ?? "missing"}
          <IconButton
            icon={X}
            size="small"
            label={`Forget what “${value}” means`}
            onPress={() => mapValue(value, null, true)}
          />
        </p>
      ))}
      {match.thin_rows > 0 && (
        <button type="button" className="fit-thin muted" onClick={() => select(node.id)}>
          {count(match.thin_rows, "row has", "rows have")} little data
        </button>
      )}
    </li>
  );
}
