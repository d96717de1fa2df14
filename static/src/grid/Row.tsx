// biome-ignore-all lint/a11y: table elements cannot be virtualised, and cells take the focus
// through aria-activedescendant

import { memo } from "react";
import { classes } from "../ui/classes";
import type { Cell } from "./selection";
import type { GridProps } from "./types";
import type { Entry } from "./useEntries";
import type { Viewport } from "./useViewport";

interface HeaderProps {
  grid: GridProps;
  layout: Viewport["layout"];
}

interface RowProps extends HeaderProps {
  gridId: string;
  row: number;
  entries: Entry[];
  /** The entry whose refusal is being shown. */
  explained?: Entry;
  /** The selected columns and the cursor's, if they are in this row. */
  left?: number;
  right?: number;
  activeColumn?: number;
}

export function cellId(gridId: string, { row, column }: Cell): string {
  return `${gridId}-${row}-${column}`;
}

export const Header = memo(function Header({ grid, layout }: HeaderProps) {
  return (
    <div className="grid-row grid-header" role="row" aria-rowindex={1}>
      {layout.shown.map((column) => (
        <div
          key={column}
          className={classes(
            "grid-cell",
            column < layout.labels && "grid-label",
            column === layout.pinnedEnd && "grid-end",
          )}
          style={layout.styleOf(column)}
          role="columnheader"
          aria-colindex={column + 1}
          data-cell
        >
          {grid.renderHeader?.(column) ?? <Plain text={grid.columns[column]?.title} />}
        </div>
      ))}
    </div>
  );
});

/** Memoised, so that scrolling draws only the rows that come into view. */
export const Row = memo(function Row(props: RowProps) {
  const { grid, layout, row, left = -1, right = -1 } = props;
  const entries = props.entries.filter((entry) => entry.row === row);
  const isBrief = layout.briefNoteWidth > 0;
  const note = grid.renderNote?.(row, isBrief);

  function content(cell: Cell) {
    const text = grid.text(cell);
    if (text === undefined) return <span className="grid-loading" />;
    return grid.renderCell?.(cell, text) ?? <Plain text={text} />;
  }

  return (
    <div className={classes("grid-row", grid.rowClass?.(row))} role="row" aria-rowindex={row + 2}>
      {layout.shown.map((column) => {
        const entry = entries.find((candidate) => candidate.column === column);
        const isLabel = column < layout.labels;
        return (
          <div
            key={column}
            id={cellId(props.gridId, { row, column })}
            className={classes(
              "grid-cell",
              isLabel && "grid-label",
              column === layout.pinnedEnd && "grid-end",
              column === props.activeColumn && "grid-active",
              entry && entry === props.explained && "grid-explained",
            )}
            style={layout.styleOf(column)}
            role={isLabel ? "rowheader" : "gridcell"}
            aria-colindex={column + 1}
            aria-selected={column >= left && column <= right}
            aria-invalid={entry?.refusal ? true : undefined}
            data-cell
          >
            {entry ? <Plain text={entry.text} /> : content({ row, column })}
          </div>
        );
      })}
      {note && (
        <div
          className={classes("grid-note", isBrief && "grid-end")}
          style={isBrief ? { width: layout.briefNoteWidth } : undefined}
          role="gridcell"
          aria-colindex={grid.columns.length + 1}
        >
          {note}
        </div>
      )}
    </div>
  );
});

function Plain({ text }: { text?: string }) {
  return <span className="truncate">{text}</span>;
}
