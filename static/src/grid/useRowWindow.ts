import { useCallback, useState } from "react";

/** About how many cells to keep loaded, and the rows that this may come to. */
const CELLS = 4000;
const STEP = { least: 24, most: 96 };

/**
 * The rows to ask the server for: those in view, with a margin either side. The bounds move in
 * steps, so that scrolling seldom needs a new request.
 */
export function useRowWindow(columns: number) {
  const step = Math.max(STEP.least, Math.min(STEP.most, Math.round(CELLS / 3 / columns)));
  const [first, setFirst] = useState(0);
  const [last, setLast] = useState(0);
  const onVisibleRows = useCallback(
    (top: number, bottom: number) => {
      setFirst(Math.floor(top / step) * step);
      setLast(Math.floor(Math.max(bottom, 0) / step) * step);
    },
    [step],
  );
  return { start: Math.max(0, first - step), stop: last + 2 * step, onVisibleRows };
}
