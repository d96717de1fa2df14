import { TriangleAlert } from "lucide-react";
import { type RefObject, useEffect, useMemo, useRef } from "react";
import type { ColumnProfile, Sheet, SheetColumn } from "../connection/protocol";
import { Grid } from "../grid/Grid";
import { type Cell, clamp, type Range } from "../grid/selection";
import type { GridColumn, GridHandle, GridProps } from "../grid/types";
import { ColumnHeader, useOpenColumn } from "./ColumnHeader";
import { useTableFocus } from "./focus";
import { useCellEdits } from "./useCellEdits";
import type { Rows } from "./useRows";

export type Profile = Record<string, ColumnProfile> | undefined;

interface ExampleGridProps extends Pick<GridProps, "onMenu"> {
  ref: RefObject<GridHandle | null>;
  sheet: Sheet;
  rows: Rows;
  profile: Profile;
  /** The ids of the loaded rows that contradict another. */
  contradictory?: number[];
  isEmpty: boolean;
  onRange: (range: Range) => void;
}

export function ExampleGrid({ ref, sheet, rows, profile, isEmpty, ...props }: ExampleGridProps) {
  const { loaded, count } = rows;
  const columns = useColumns(sheet, rows);
  const edits = useCellEdits(sheet, rows);
  const contradictory = new Set(props.contradictory);
  const columnAt = (column: number) => sheet.columns[column - 1];

  const isReady = isEmpty && loaded !== null;
  useEffect(() => {
    if (isReady) ref.current?.focus();
  }, [isReady, ref]);

  const opened = useOpenColumn(({ id }) => sheet.columns.findIndex((column) => column.id === id));
  useEffect(() => {
    if (opened >= 0) ref.current?.revealColumn(opened + 1);
  }, [opened, ref]);

  function text({ row, column }: Cell): string | undefined {
    if (!loaded) return undefined;
    if (row >= count) return "";
    if (column === 0) return loaded.numbers[row - loaded.start]?.toString();
    return loaded.cells[columnAt(column)?.id ?? ""]?.[row - loaded.start];
  }

  function renderCell({ row, column }: Cell, text: string) {
    const id = rows.idOf(row) ?? -1;
    const of = columnAt(column);
    if (!of) {
      return (
        <span className="row-number">
          {contradictory.has(id) && (
            <TriangleAlert size={12} role="img" aria-label="Contradicts another row">
              <title>Another row has the same attributes and a different answer</title>
            </TriangleAlert>
          )}
          {row === count ? "+" : text}
        </span>
      );
    }
    const isStray = rows.strays.get(of.id)?.has(id);
    return (
      <span
        className="example truncate"
        data-role={of.role}
        data-kind={of.kind}
        data-stray={isStray || undefined}
        title={isStray ? "Not a number, so it counts as missing" : undefined}
      >
        {text}
      </span>
    );
  }

  return (
    <Grid
      {...edits}
      ref={ref}
      label={sheet.name}
      columns={columns}
      rowCount={loaded ? rows.rowCount : 0}
      spareRows={rows.rowCount - count}
      copiesLabels={false}
      text={text}
      onVisibleRows={rows.onVisibleRows}
      renderHeader={(index) => {
        const column = columnAt(index);
        if (!column) return <span className="visually-hidden">Row</span>;
        return <ColumnHeader sheet={sheet} column={column} profile={profile?.[column.id]} />;
      }}
      renderCell={renderCell}
      rowClass={(row) =>
        contradictory.has(rows.idOf(row) ?? -1) ? "row-contradictory" : undefined
      }
      completions={(index) => completionsOf(columnAt(index), profile)}
      onMenu={props.onMenu}
      onSelect={(range, { row }) => {
        props.onRange(range);
        useTableFocus.setState({ row: row < count ? (rows.idOf(row) ?? null) : null });
      }}
    />
  );
}

/** Digits are never completed: typing 1 and Enter must not give 10. */
function completionsOf(column: SheetColumn | undefined, profile: Profile): string[] {
  if (!column || column.is_identifier) return [];
  const labels = profile?.[column.id]?.values.map(([label]) => label) ?? [];
  return labels.filter((label) => /^\p{L}/u.test(label));
}

/** Digits are wider than most letters, and a number that is cut short misleads. */
const DIGIT_WIDTH = 8.6;

/** Columns widen to fit what has been seen in them, and never narrow, so that scrolling is calm. */
function useColumns({ columns }: Sheet, { loaded, count }: Rows): GridColumn[] {
  const longest = useRef(new Map<string, number>());
  const widths = columns.map(({ id, name, role, kind }) => {
    const lengths = loaded?.cells[id]?.map(({ length }) => length) ?? [];
    const length = Math.max(longest.current.get(id) ?? 0, ...lengths);
    longest.current.set(id, length);
    const hasIcon = role !== "attribute" || kind === "number";
    const heading = name.length * 7.2 + (hasIcon ? 54 : 37);
    return Math.round(clamp(Math.max(length * DIGIT_WIDTH + 22, heading), 64, 240));
  });
  const numbers = 36 + 8 * String(loaded?.next_id ?? count).length;
  const key = [numbers, ...widths].join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the widths
  return useMemo(
    () => [
      { id: "row numbers", title: "Row", width: numbers, isLabel: true },
      ...columns.map(({ id, name, role }, i) => ({
        id,
        title: name,
        width: widths[i] ?? 0,
        staysInView: role === "target",
      })),
    ],
    [columns, key],
  );
}
