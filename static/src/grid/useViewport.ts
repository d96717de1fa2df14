import { useVirtualizer } from "@tanstack/react-virtual";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type Cell, clamp, span } from "./selection";
import type { GridColumn } from "./types";

export const ROW_HEIGHT = matchMedia("(pointer: coarse)").matches ? 36 : 28;
export const HEADER_HEIGHT = ROW_HEIGHT + 4;

/** Browsers cap an element's height. Taller content scrolls faster than its scroll bar. */
const MOST_HEIGHT = 8_000_000;
const SPARE_ROWS = 6;
/** Labels may pin this share of the width. Any more of them slide away to the left. */
const MOST_PINNED = 0.6;
const BRIEF_NOTE_WIDTH = 36;

/**
 * Which rows and columns are in view, and where. Rows are all one height, so they are found by
 * division and a million of them cost no memory.
 */
export function useViewport(columns: readonly GridColumn[], rowCount: number, noteWidth = 0) {
  const scroller = useRef<HTMLDivElement | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [scrollTop, setScrollTop] = useState(0);

  const attach = useCallback((element: HTMLDivElement) => {
    scroller.current = element;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  /** Each column's left edge, then the last one's right edge. */
  const edges = useMemo(() => {
    const found = [0];
    for (const { width } of columns) found.push((found.at(-1) ?? 0) + width);
    return found;
  }, [columns]);
  const leftOf = useCallback((column: number) => edges[column] ?? 0, [edges]);

  const labels = columns.filter((column) => column.isLabel).length;
  const pinned = Math.min(leftOf(labels), Math.round(size.width * MOST_PINNED));
  const slide = leftOf(labels) - pinned;

  // Otherwise a grid with many labels would open on nothing but labels.
  const isMeasured = size.width > 0;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (element && isMeasured) element.scrollLeft = Math.max(element.scrollLeft, slide);
  }, [slide, isMeasured]);

  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    overscan: 1,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => columns[index]?.width ?? 0,
    getItemKey: useCallback((index: number) => columns[index]?.id ?? index, [columns]),
  }).getVirtualItems();
  const firstColumn = Math.max(labels, across[0]?.index ?? 0);
  const lastColumn = across.at(-1)?.index ?? 0;
  const end = columns.length - 1;
  const endWidth = columns[end]?.staysInView ? columns[end].width : 0;
  const hasBriefNotes = noteWidth > 0 && leftOf(columns.length) + noteWidth > size.width;
  const noteRoom = hasBriefNotes ? BRIEF_NOTE_WIDTH : noteWidth;
  const layout = useMemo(
    () => ({
      shown: [
        ...span(0, labels - 1),
        ...span(firstColumn, lastColumn),
        ...(endWidth && lastColumn < end ? [end] : []),
      ],
      pinnedEnd: endWidth ? end : null,
      styleOf: (column: number) => ({
        width: leftOf(column + 1) - leftOf(column),
        left: column < labels ? leftOf(column) - slide : undefined,
        // The room of the columns before it that are not drawn.
        marginLeft:
          column > lastColumn && column >= labels
            ? leftOf(column) - leftOf(lastColumn + 1)
            : leftOf(column === firstColumn ? column : labels) - leftOf(labels),
      }),
      labels,
      briefNoteWidth: hasBriefNotes ? BRIEF_NOTE_WIDTH : 0,
    }),
    [labels, firstColumn, lastColumn, leftOf, slide, end, endWidth, hasBriefNotes],
  );

  const room = Math.max(ROW_HEIGHT, size.height - HEADER_HEIGHT);
  const fullHeight = rowCount * ROW_HEIGHT;
  const height = Math.min(fullHeight, MOST_HEIGHT);
  const speed = fullHeight > height ? (fullHeight - room) / (height - room) : 1;
  const offset = Math.round(scrollTop * speed);
  const rowAt = (y: number) => clamp(Math.floor(y / ROW_HEIGHT), 0, rowCount - 1);

  function scrollTo(element: HTMLElement, top: number) {
    element.scrollTop = top;
    // The scroll event is a frame away, and the next key may come sooner.
    setScrollTop(element.scrollTop);
  }

  return {
    attach,
    onScroll: () => setScrollTop(scroller.current?.scrollTop ?? 0),
    layout,
    leftOf,
    width: leftOf(columns.length) + noteRoom,
    height: HEADER_HEIGHT + height,
    firstRow: rowAt(offset - SPARE_ROWS * ROW_HEIGHT),
    lastRow: Math.min(rowCount - 1, rowAt(offset + room) + SPARE_ROWS),
    rowsPerPage: Math.floor(room / ROW_HEIGHT),
    topOf: (row: number) => HEADER_HEIGHT + row * ROW_HEIGHT - offset + Math.round(scrollTop),

    /** Scrolls as little as will show the cell. */
    reveal({ row, column }: Cell) {
      const element = scroller.current;
      if (!element) return;
      const least = Math.ceil(((row + 1) * ROW_HEIGHT - room) / speed);
      scrollTo(element, clamp(element.scrollTop, least, Math.floor((row * ROW_HEIGHT) / speed)));
      if (column < labels && leftOf(column) >= slide) return;
      const most = leftOf(column) - (column < labels ? 0 : pinned);
      const covered = layout.briefNoteWidth + (column === end ? 0 : endWidth);
      element.scrollLeft = clamp(
        element.scrollLeft,
        leftOf(column + 1) + covered - size.width,
        most,
      );
    },

    /** Brings a row to the middle, unless it is in view already. */
    scrollToRow(row: number) {
      const top = row * ROW_HEIGHT;
      if (!scroller.current || (top >= offset && top + ROW_HEIGHT <= offset + room)) return;
      const rowsAbove = Math.floor(room / ROW_HEIGHT / 2);
      scrollTo(scroller.current, (top - rowsAbove * ROW_HEIGHT) / speed);
    },

    /** The cell nearest to a point of the window. */
    cellAt({ clientX, clientY }: { clientX: number; clientY: number }): Cell {
      const element = scroller.current as HTMLElement;
      const box = element.getBoundingClientRect();
      const x = clientX - box.left;
      const along = x + (x < pinned ? Math.min(slide, element.scrollLeft) : element.scrollLeft);
      const isOnEnd = endWidth > 0 && x > element.clientWidth - endWidth;
      const column = isOnEnd ? end : edges.findLastIndex((edge) => edge <= along);
      return {
        row: rowAt(clientY - box.top - HEADER_HEIGHT + element.scrollTop * speed),
        column: clamp(column, 0, columns.length - 1),
      };
    },
  };
}

export type Viewport = ReturnType<typeof useViewport>;
