import { Eye } from "lucide-react";
import type { ComparedNode, Comparison, Scenario } from "../../connection/protocol";
import { useDocument } from "../../document/store";
import { Banner } from "../../ui/Banner";
import { percent, points } from "../../ui/format";
import { labelOf } from "../drawing";
import { useEvidenceText } from "./wording";

type Column = Comparison["columns"][number] & { saved: Scenario | undefined };

/** Nodes by scenarios. */
export function CompareTable({ comparison }: { comparison: Comparison }) {
  const scenarios = useDocument((document) => document.scenarios);
  const columns = comparison.columns.map((c) => ({ ...c, saved: scenarios.get(c.scenario) }));
  return (
    <>
      <Problems columns={columns} />
      <div className="compare-scroll">
        <table className="compare" aria-label="Beliefs by scenario">
          <thead>
            <tr>
              <th scope="col">Belief</th>
              {columns.map(({ scenario, saved }) => (
                <Heading key={scenario} scenario={saved} />
              ))}
              <th scope="col">
                Difference<small>in points</small>
              </th>
            </tr>
          </thead>
          {comparison.rows.map((row) => (
            <NodeRows key={row.node} row={row} columns={columns} />
          ))}
        </table>
      </div>
    </>
  );
}

/** Scenarios often build on one another, so those with the same fault are named together. */
function Problems({ columns }: { columns: Column[] }) {
  const problems = new Set(columns.flatMap(({ problem }) => problem ?? []));
  if (problems.size === 0) return null;
  const names = (problem: string) =>
    columns.flatMap((column) => (column.problem === problem ? column.saved?.name : [])).join(", ");
  return (
    <Banner tone="warning">
      {[...problems].map((problem) => (
        <p key={problem}>
          <b>{names(problem)}:</b> {problem}
        </p>
      ))}
    </Banner>
  );
}

function Heading({ scenario }: { scenario: Scenario | undefined }) {
  const evidence = useEvidenceText(scenario?.findings ?? [], ",\n");
  return (
    <th scope="col">
      {scenario?.name}
      <small title={evidence}>{evidence}</small>
    </th>
  );
}

function NodeRows({ row, columns }: { row: ComparedNode; columns: Column[] }) {
  const node = useDocument(({ nodes }) => nodes.get(row.node));
  if (!node) return null;
  return (
    <tbody>
      {row.states.map(({ state, chances, spread }) => (
        <tr key={state}>
          <th scope="row">
            {labelOf(node)}
            <span className="muted"> = {node.states.find(({ id }) => id === state)?.name}</span>
          </th>
          {columns.map((column, i) => (
            <Cell key={column.scenario} node={node.id} column={column} chance={chances[i]} />
          ))}
          <td>{spread ? points(spread).replace("+", "") : "none"}</td>
        </tr>
      ))}
    </tbody>
  );
}

function Cell({ node, column, chance }: { node: string; column: Column; chance?: number | null }) {
  if (typeof chance !== "number") {
    return <td className="muted">{column.is_impossible ? "Impossible" : "Not solved"}</td>;
  }
  const isObserved = column.saved?.findings.some(({ id }) => id === node);
  return (
    <td>
      <div className="compare-bar" data-observed={isObserved || undefined}>
        <span style={{ width: `${chance * 100}%` }} />
        {isObserved && <Eye size={13} role="img" aria-label="observed" />}
        {percent(chance)}
      </div>
    </td>
  );
}
