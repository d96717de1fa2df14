import { CircleDashed, Eye, Sigma } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import type { ChanceRows } from "../../connection/protocol";
import { ask } from "../../connection/views";
import { useDocument } from "../../document/store";
import { useEditor } from "../../editor/state";
import { Grid } from "../../grid/Grid";
import { type Cell, clamp, type Range, span } from "../../grid/selection";
import type { GridColumn, GridHandle } from "../../grid/types";
import { classes } from "../../ui/classes";
import { count } from "../../ui/format";
import { ChanceBar } from "./ChanceBar";
import { type Family, matchingRows, statesIn } from "./family";
import { LITTLE_DATA, type Mode, viewKind } from "./modes";
import { BadSum, RowNote } from "./RowNote";
import { useChanceEdits } from "./useChanceEdits";

interface ChanceGridProps {
  label: string;
  family: Family;
  loaded: ChanceRows;
  mode: Mode;
  onVisibleRows: (first: number, last: number) => void;
  onRow: (row: number) => void;
}

export function ChanceGrid({ label, family, loaded, mode, onVisibleRows, onRow }: ChanceGridProps) {
  const grid = useRef<GridHandle>(null);
  const findings = useDocument((document) => document.findings);
  const focusCell = useEditor((editor) => editor.focusCell);
  const columns = useMemo(() => columnsOf(family), [family]);
  const edits = useChanceEdits(family, loaded.layout, mode);
  const matching = matchingRows(family, findings);
  const unfilled = new Set(loaded.unfilled);
  const { own } = family;
  const labels = family.parents.length;

  const firstMatch = matching?.first;
  useEffect(() => {
    if (firstMatch !== undefined) grid.current?.scrollToRow(firstMatch);
  }, [firstMatch]);

  const marked = useEditor(({ markedCell }) => (markedCell?.node === own.id ? markedCell : null));
  useEffect(() => {
    if (!marked) return;
    grid.current?.revealColumn(labels + (marked.column ?? 0));
    grid.current?.scrollToRow(marked.row);
  }, [marked, labels]);

  useEffect(() => {
    if (focusCell?.node !== own.id) return;
    grid.current?.select({ row: focusCell.row, column: labels + (focusCell.column ?? 0) });
    grid.current?.focus();
    useEditor.setState({ focusCell: null });
  }, [focusCell, own.id, labels]);

  function textIn({ rows, start, totals }: ChanceRows, { row, column }: Cell): string | undefined {
    if (column < labels) return statesIn(family, row)[column]?.name;
    const [chance, total] = [rows[row - start]?.[column - labels], totals[row - start]];
    if (chance === undefined || mode !== "counts") return chance?.toString();
    return total ? String(Number((chance * total).toFixed(6))) : "";
  }

  async function readRange({ top, bottom, left, right }: Range) {
    const rows = await ask({ kind: viewKind(mode), node: own.id, start: top, stop: bottom + 1 });
    return span(top, bottom).map((row) =>
      span(left, right).map((column) => textIn(rows, { row, column }) ?? ""),
    );
  }

  function renderCell({ row, column }: Cell, text: string) {
    const values = loaded.rows[row - loaded.start];
    const state = column - labels;
    const value = values?.[state];
    if (!values || value === undefined) return undefined;
    const Text = marked?.row === row && marked.column === state ? "mark" : "span";
    return (
      <>
        <Text className="chance">{mode === "counts" ? text || "–" : short(value)}</Text>
        <ChanceBar
          value={value}
          onGrab={mode === "chances" ? () => edits.grab(row, state, values) : undefined}
        />
      </>
    );
  }

  function renderNote(row: number, isBrief: boolean) {
    const sum = loaded.bad[row];
    if (sum !== undefined) {
      return <BadSum sum={short(sum)} isBrief={isBrief} onMend={() => edits.normalise(row)} />;
    }
    const total = loaded.totals[row - loaded.start];
    if (mode !== "chances" && total !== undefined && !(mode === "counts" && unfilled.has(row))) {
      const isThin = mode === "fitted" ? total < LITTLE_DATA : total > 0 && total < LITTLE_DATA;
      const cases = count(Number(total.toFixed(1)), mode === "fitted" ? "example" : "case");
      if (isThin)
        return (
          <RowNote
            icon={CircleDashed}
            tone="warning"
            text={`${cases}: little data`}
            isBrief={isBrief}
          />
        );
      const text = mode === "counts" && total === 0 ? "given as chances" : cases;
      return <RowNote icon={isBrief ? Sigma : undefined} text={text} isBrief={isBrief} />;
    }
    if (unfilled.has(row))
      return (
        <RowNote icon={CircleDashed} tone="warning" text="not filled in yet" isBrief={isBrief} />
      );
    return (
      matching?.has(row) && (
        <RowNote icon={Eye} tone="info" text="matches the evidence" isBrief={isBrief} />
      )
    );
  }

  return (
    <Grid
      ref={grid}
      label={label}
      columns={columns}
      rowCount={family.rowCount}
      inputMode="decimal"
      noteWidth={200}
      text={(cell) => textIn(loaded, cell)}
      readRange={readRange}
      onVisibleRows={onVisibleRows}
      renderHeader={(column) =>
        column < labels ? undefined : (
          <span className="chance-heading" title={columns[column]?.title}>
            <span className="muted truncate">{own.name} = </span>
            <span className="truncate">{own.states[column - labels]?.name}</span>
          </span>
        )
      }
      renderCell={renderCell}
      renderNote={renderNote}
      rowClass={(row) =>
        classes(
          matching?.has(row) && "row-match",
          unfilled.has(row) && "row-unfilled",
          row in loaded.bad && "row-bad",
        )
      }
      onCommit={edits.onCommit}
      onPaste={edits.onPaste}
      onClear={edits.onClear}
      onFillDown={edits.onFillDown}
      onSelect={(_, { row }) => {
        edits.onRow(row);
        onRow(row);
      }}
    />
  );
}

function columnsOf({ parents, own }: Family): GridColumn[] {
  const labels = parents.map(({ id, name, states }) => {
    const longest = Math.max(name.length, ...states.map((state) => state.name.length));
    const width = clamp(Math.round(longest * 8 + 24), 64, 180);
    return { id: `parent ${id}`, title: name, width, isLabel: true };
  });
  const width = own.states.length > 2 ? 140 : 190;
  const chances = own.states.map(({ id, name }) => ({ id, title: `${own.name} = ${name}`, width }));
  return [...labels, ...chances];
}

/** Four decimals, but nothing short of 0 or 1 reads as either. */
function short(value: number): string {
  if (value > 0 && value < 0.0001) return value.toExponential(0);
  if (value > 0.9999 && value < 1) return ">0.9999";
  return String(Number(value.toFixed(4)));
}
