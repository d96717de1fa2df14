// biome-ignore-all lint/a11y/useSemanticElements: table elements cannot be virtualised

import {
  type CSSProperties,
  type MouseEvent,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
} from "react";
import { CellInput } from "./CellInput";
import { cellId, Header, Row } from "./Row";
import { sameCell, selectionOf, single, span } from "./selection";
import type { GridProps } from "./types";
import { useCursor } from "./useCursor";
import { useMouse } from "./useMouse";
import { HEADER_HEIGHT, ROW_HEIGHT, useViewport } from "./useViewport";
import "./Grid.css";

const HEIGHTS = { "--row-height": `${ROW_HEIGHT}px`, "--header-height": `${HEADER_HEIGHT}px` };

/** A spreadsheet-like grid that fills its parent and draws only what is in view. */
export function Grid(props: GridProps) {
  const { columns, rowCount, label } = props;
  const id = useId();
  const viewport = useViewport(columns, rowCount, props.noteWidth);
  const cursor = useCursor(props, viewport);
  const mouse = useMouse(cursor, viewport);
  const { firstRow, lastRow, layout } = viewport;
  const { range, entries } = cursor;
  const { active, corner } = cursor.selection;

  useImperativeHandle(props.ref, () => ({
    scrollToRow: viewport.scrollToRow,
    focus: cursor.focus,
    selectRange: (range) =>
      cursor.select(selectionOf(range), { row: range.top, column: range.left }),
    revealColumn: (column) => viewport.reveal({ row: active.row, column }),
    select(cell) {
      viewport.scrollToRow(cell.row);
      cursor.select(single(cell), cell);
    },
  }));

  const reportRows = useEffectEvent((first: number, last: number) =>
    props.onVisibleRows?.(first, last),
  );
  useEffect(() => reportRows(firstRow, lastRow), [firstRow, lastRow]);

  function onContextMenu(event: MouseEvent) {
    const target = event.target as Element;
    if (!props.onMenu || cursor.mode !== "idle" || !target.closest(".grid-body, .grid-input"))
      return;
    event.preventDefault();
    const cell = viewport.cellAt(event);
    cursor.focus();
    const isInside = cell.row >= range.top && cell.row <= range.bottom;
    if (!isInside && target.closest(".grid-body")) cursor.select(single(cell));
    props.onMenu({ x: event.clientX, y: event.clientY });
  }

  const explained = entries.refused.find((e) => sameCell(e, active)) ?? entries.refused.at(-1);
  const isDrawn =
    active.row >= firstRow && active.row <= lastRow && layout.shown.includes(active.column);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the menu key comes from the text box inside
    <div className="grid" style={HEIGHTS as CSSProperties} onContextMenu={onContextMenu}>
      <div
        className="grid-scroller"
        ref={viewport.attach}
        onScroll={viewport.onScroll}
        tabIndex={-1}
      >
        <div className="grid-sheet" style={{ width: viewport.width, height: viewport.height }}>
          <div
            {...mouse}
            id={id}
            className="grid-cells"
            role="grid"
            aria-label={label}
            aria-rowcount={rowCount + 1}
            aria-colcount={columns.length + (props.renderNote ? 1 : 0)}
            aria-multiselectable
          >
            <Header grid={props} layout={layout} />
            <div className="grid-body" role="rowgroup" style={{ top: viewport.topOf(firstRow) }}>
              {span(firstRow, lastRow).map((row) => {
                const isSelected = row >= range.top && row <= range.bottom;
                return (
                  <Row
                    key={row}
                    gridId={id}
                    grid={props}
                    layout={layout}
                    row={row}
                    entries={entries.all}
                    explained={explained}
                    left={isSelected ? range.left : undefined}
                    right={isSelected ? range.right : undefined}
                    activeColumn={row === active.row ? active.column : undefined}
                  />
                );
              })}
            </div>
          </div>
          <CellInput
            grid={props}
            cursor={cursor}
            aria-label={`${label}: ${columns[active.column]?.title}, row ${active.row + 1}`}
            aria-description="Type to replace, or F2 to amend. Escape then Tab leaves the table."
            aria-controls={id}
            aria-activedescendant={
              isDrawn && cursor.mode === "idle" ? cellId(id, active) : undefined
            }
            style={{
              top: viewport.topOf(active.row),
              left: viewport.leftOf(active.column),
              width: columns[active.column]?.width,
            }}
          />
        </div>
      </div>
      {explained && (
        <div className="grid-refusal" role="alert">
          {explained.refusal}
        </div>
      )}
      <div className="visually-hidden" aria-live="polite">
        {!sameCell(active, corner) &&
          `Selected rows ${range.top + 1} to ${range.bottom + 1}, ${columns[range.left]?.title} to ${columns[range.right]?.title}`}
      </div>
    </div>
  );
}
