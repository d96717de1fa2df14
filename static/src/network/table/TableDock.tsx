import { CircleDashed, TriangleAlert } from "lucide-react";
import { useMemo, useRef } from "react";
import { edit } from "../../connection/edits";
import { ask, useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { goToCell } from "../../editor/state";
import { useRowWindow } from "../../grid/useRowWindow";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { Term } from "../../ui/Tooltip";
import { ChanceGrid } from "./ChanceGrid";
import { familyOf } from "./family";
import { useMode } from "./modes";
import "./TableDock.css";

const HINTS = {
  chances: "Type 0.37, 37% or 29/37, or drag a bar",
  counts: "Type how many cases, or 29 of 37",
  fitted: "Your numbers, with the examples counted in",
};

/** A node's conditional probability table. */
export function TableDock({ nodeId }: { nodeId: string }) {
  return <Table key={nodeId} node={nodeId} />;
}

function Table({ node }: { node: string }) {
  const nodes = useDocument((document) => document.nodes);
  const summary = useDocument(({ chances }) => chances.get(node));
  const { onVisibleRows, ...window } = useRowWindow(nodes.get(node)?.states.length ?? 1);
  const { mode, options, setMode } = useMode();
  const view = { node, ...window };
  const own = useView({ kind: "chance_rows", ...view }, { keepPrevious: true }).result;
  const fitted = useView(mode === "fitted" ? { kind: "fitted_rows", ...view } : null, {
    keepPrevious: true,
  });
  // The fit may be on its way, or refused for a row that the designer then has to see.
  const result = (fitted.done && fitted.result) || own;
  const shownMode = mode === "fitted" && result === own ? "chances" : mode;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the layout stands for the axes
  const family = useMemo(() => result && familyOf(result.axes, nodes), [result?.layout, nodes]);
  const cursorRow = useRef(-1);
  if (!result || !family || !summary) return null;

  const given = family.parents.map(({ name }) => name).join(", ");
  const title = `P(${family.own.name}${given && ` | ${given}`})`;
  const normalise = () => edit({ kind: "normalise_chances", node, layout: result.layout });
  async function goToNext(flag: "unfilled" | "bad") {
    const { row } = await ask({ kind: "next_chance_row", node, flag, after: cursorRow.current });
    if (row !== null) goToCell({ node, row });
  }

  return (
    <section className="table-dock" aria-label="Probability table">
      <header>
        <h2 className="truncate">
          <Term textbook="The conditional probability table">{title}</Term>
        </h2>
        <span className="muted truncate table-dock-hint">
          {family.rowCount > 8 ? count(family.rowCount, "row") : HINTS[shownMode]}
        </span>
        {summary.bad > 0 && (
          <>
            <Button
              size="small"
              variant="quiet"
              icon={TriangleAlert}
              data-tone="danger"
              onPress={() => goToNext("bad")}
            >
              {count(summary.bad, "row does", "rows do")} not sum to 1
            </Button>
            <Button size="small" onPress={normalise}>
              Normalise {summary.bad > 1 ? "all" : "it"}
            </Button>
          </>
        )}
        {summary.unfilled > 0 && shownMode !== "fitted" && (
          <Button
            size="small"
            variant="quiet"
            icon={CircleDashed}
            data-tone="warning"
            onPress={() => goToNext("unfilled")}
          >
            {count(summary.unfilled, "row")} to fill in
          </Button>
        )}
        <SegmentedControl
          label="Show the table as"
          options={options}
          value={mode}
          onChange={setMode}
        />
      </header>
      <ChanceGrid
        label={title}
        family={family}
        loaded={result}
        mode={shownMode}
        onVisibleRows={onVisibleRows}
        onRow={(row) => Object.assign(cursorRow, { current: row })}
      />
    </section>
  );
}
