import { Dices, Plus, X } from "lucide-react";
import { Fragment, useState } from "react";
import { create } from "zustand";
import { edit } from "../connection/edits";
import type { BehaviourRow, Personality, Scale, State, Varied } from "../connection/protocol";
import { useView } from "../connection/views";
import { type DocumentState, inOrder, useDocument } from "../document/store";
import { labelOf } from "../network/drawing";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { count, percent } from "../ui/format";
import { Menu, MenuItem } from "../ui/Menu";
import { Switch } from "../ui/Switch";
import { BandChip } from "./BandChip";
import { describeOdds } from "./conduct";
import "./BehaviourTable.css";

const PAGE = 50;
const YES_NO = ["yes", "no"].map((id) => ({ id, name: id }));

/** What this tab has chosen to vary. Until then, the server chooses. */
const useVaried = create<{ varied: Varied | null }>(() => ({ varied: null }));

interface Column {
  kind: keyof Varied;
  id: string;
  name: string;
  choices: Pick<State, "id" | "name">[];
}

function useColumns(): Column[] {
  const nodes = inOrder(useDocument((document) => document.nodes));
  const variables = inOrder(useDocument((document) => document.variables));
  return [
    ...nodes.map((n): Column => ({ kind: "nodes", id: n.id, name: labelOf(n), choices: n.states })),
    ...variables
      .filter(({ holds }) => holds !== "number")
      .map(({ id, name, holds, values }): Column => {
        return { kind: "variables", id, name, choices: holds === "boolean" ? YES_NO : values };
      }),
  ];
}

function isNow(row: BehaviourRow, { findings, settings, variables }: DocumentState): boolean {
  const isSeen = ([node, state]: [string, string | null]) => {
    const finding = findings.get(node);
    return state === null ? !finding : finding?.kind === "is" && state in finding.weights;
  };
  const isSet = ([id, value]: [string, string]) => {
    const variable = variables.get(id);
    const unset = variable?.holds === "boolean" ? "no" : variable?.values[0]?.id;
    return (settings.get(id)?.value ?? unset) === value;
  };
  return Object.entries(row.seen).every(isSeen) && Object.entries(row.controls).every(isSet);
}

interface TableProps {
  tree: string | undefined;
  personalities: Personality[];
  scales: Scale[];
}

/** Every combination of the chosen observations against every personality. */
export function BehaviourTable({ tree, personalities, scales }: TableProps) {
  const wanted = useVaried().varied;
  const { result, refusal, done } = useView(
    { kind: "behaviour", tree: tree ?? null, varied: wanted },
    { keepPrevious: true },
  );
  const [onlyDiffering, setOnlyDiffering] = useState(false);
  const [room, setRoom] = useState(PAGE);
  const all = useColumns();
  const columnsOf = (varied: Varied | undefined) =>
    (["nodes", "variables"] as const).flatMap((kind) =>
      (varied?.[kind] ?? []).flatMap((id) => all.filter((c) => c.kind === kind && c.id === id)),
    );
  const varied = wanted ?? result?.varied ?? { nodes: [], variables: [] };
  const [chosen, columns] = [columnsOf(varied), columnsOf(result?.varied)];
  const others = all.filter((column) => !chosen.includes(column));
  function toggle({ kind, id }: Column) {
    const ids = varied[kind];
    const next = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    useVaried.setState({ varied: { ...varied, [kind]: next } });
  }
  const differing = result?.rows.filter((row) => row.differs) ?? [];
  const rows = onlyDiffering && differing.length > 0 ? differing : (result?.rows ?? []);
  const problem = refusal?.message ?? result?.too_many;

  return (
    <section className="behaviour" aria-label="Behaviour">
      <header>
        <h2>Behaviour</h2>
        {chosen.map((column) => (
          <Button
            key={column.kind + column.id}
            size="small"
            aria-label={`Stop varying ${column.name}`}
            onPress={() => toggle(column)}
          >
            <span className="truncate">{column.name}</span> <X size={13} aria-hidden />
          </Button>
        ))}
        {others.length > 0 && (
          <Menu
            placement="bottom start"
            trigger={
              <Button size="small" variant="quiet" icon={Plus}>
                Vary
              </Button>
            }
          >
            {others.map((column) => (
              <MenuItem key={column.kind + column.id} onAction={() => toggle(column)}>
                {column.name}
              </MenuItem>
            ))}
          </Menu>
        )}
        {differing.length > 0 && (
          <Switch isSelected={onlyDiffering} onChange={setOnlyDiffering}>
            Only where they differ ({differing.length})
          </Switch>
        )}
      </header>
      {problem && <Banner tone="warning">{problem}</Banner>}
      {columns.length > 0 && rows.length > 0 && (
        <div className="behaviour-rows">
          <table aria-label="Behaviour" aria-busy={!done}>
            <thead>
              <tr>
                {[...columns, ...scales, ...personalities].map((each) => (
                  <th key={"kind" in each ? each.kind + each.id : each.id} scope="col">
                    {each.name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, room).map((row) => (
                <Row
                  key={JSON.stringify([row.seen, row.controls])}
                  {...{ row, columns, scales, personalities }}
                />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {rows.length > room && (
        <Button size="small" onPress={() => setRoom(room * 4)}>
          Show more ({rows.length - room} left)
        </Button>
      )}
      {result && !problem && (
        <p className="muted">
          {columns.length === 0
            ? "Choose something to vary, and see every combination of it."
            : `${done ? "" : `Worked out ${result.rows.length} of `}${count(result.total, "combination")}, with everything else as it is now. Click a row to try it.`}
        </p>
      )}
    </section>
  );
}

interface RowProps extends Omit<TableProps, "tree"> {
  row: BehaviourRow;
  columns: Column[];
}

function Row({ row, columns, scales, personalities }: RowProps) {
  const isCurrent = useDocument((document) => isNow(row, document));
  const { seen, controls, impossible } = row;
  const given = columns.map(({ kind, id, choices }) => {
    const choice = (kind === "nodes" ? seen : controls)[id];
    return choices.find((each) => each.id === choice)?.name;
  });
  const words = columns.map(({ name }, i) => `${name} ${given[i] ?? "not seen"}`).join(", ");
  const apply = () => edit({ kind: "set_situation", seen, controls });
  return (
    // The keyboard's way in is the button in the first cell, whose click arrives here.
    <tr
      aria-current={isCurrent || undefined}
      data-differs={row.differs || undefined}
      onClick={impossible ? undefined : apply}
    >
      {columns.map(({ kind, id }, i) => {
        const text = given[i] ?? <span className="muted">not seen</span>;
        const label = `Try ${words}${row.differs ? ", where they differ" : ""}`;
        return (
          <td key={kind + id}>
            {i > 0 || impossible ? (
              text
            ) : (
              <button type="button" aria-label={label}>
                {text}
              </button>
            )}
          </td>
        );
      })}
      {impossible ? (
        <td className="behaviour-impossible muted" colSpan={scales.length + personalities.length}>
          <strong>Impossible.</strong> {impossible}
        </td>
      ) : (
        <>
          {scales.map(({ id }) => (
            <td key={id}>{row.beliefs[id] === undefined ? "–" : percent(row.beliefs[id])}</td>
          ))}
          {personalities.map(({ id }) => (
            <td key={id} className="behaviour-cell">
              {scales.map((scale) => (
                <Fragment key={scale.id}>
                  <BandChip scale={scale} band={row.cells[id]?.bands[scale.id]} />{" "}
                </Fragment>
              ))}
              {(row.cells[id]?.odds.length ?? 0) > 1 && (
                <Dices size={14} role="img" aria-label="by chance" />
              )}
              {describeOdds(row.cells[id]?.odds ?? [])}
            </td>
          ))}
        </>
      )}
    </tr>
  );
}
