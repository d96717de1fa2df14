import type { CSSProperties } from "react";
import type { ConfusionCell } from "../connection/protocol";
import { count } from "../ui/format";
import "./Matrix.css";

export interface CellsProps {
  cells: ConfusionCell[];
  isChosen: (cell: ConfusionCell) => boolean;
  /** Null while rows cannot be shown, because the test is unfinished. */
  onChoose: ((cell: ConfusionCell) => void) | null;
}

export function describeCell({ actual, predicted }: ConfusionCell): string {
  return actual === predicted ? `${actual}, rightly` : `${actual} taken for ${predicted}`;
}

function buttonProps(cell: ConfusionCell, { isChosen, onChoose }: CellsProps) {
  const label = `${describeCell(cell)}: ${count(cell.count, "row")}`;
  return {
    "aria-label": label,
    "aria-pressed": isChosen(cell),
    title: label,
    disabled: !onChoose,
    onClick: () => onChoose?.(cell),
  };
}

/** With more classes the columns go by number, since their names would not fit. */
export const MOST_NAMED = 6;

export function Matrix({ classes, ...props }: CellsProps & { classes: string[] }) {
  const isNumbered = classes.length > MOST_NAMED;
  return (
    <div className="matrix-scroll">
      <table className="matrix" aria-label="Confusion matrix" data-dense={isNumbered}>
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={classes.length} className="muted">
              The tree said
            </th>
          </tr>
          <tr>
            <th scope="col" className="muted">
              Really
            </th>
            {classes.map((name, index) => (
              <th key={name} scope="col" title={name} aria-label={name}>
                {isNumbered ? index + 1 : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {classes.map((actual, index) => {
            const cells = props.cells.filter((cell) => cell.actual === actual);
            const total = cells.reduce((sum, cell) => sum + cell.count, 0);
            return (
              <tr key={actual}>
                <th scope="row" title={actual}>
                  {isNumbered && <span className="matrix-number muted">{index + 1}</span>}
                  {actual}
                </th>
                {classes.map((predicted) => {
                  const cell = cells.find((cell) => cell.predicted === predicted);
                  const style = { "--share": (cell?.count ?? 0) / (total || 1) } as CSSProperties;
                  return (
                    <td key={predicted} data-right={actual === predicted} style={style}>
                      {cell ? (
                        <button type="button" {...buttonProps(cell, props)}>
                          {cell.count.toLocaleString("en")}
                        </button>
                      ) : (
                        <span className="muted">{isNumbered ? "" : 0}</span>
                      )}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

export function CommonestMistakes({ most, ...props }: CellsProps & { most: number }) {
  const mistakes = props.cells.filter((cell) => cell.actual !== cell.predicted).slice(0, most);
  if (mistakes.length === 0) return <p className="muted">The tree made no mistakes.</p>;
  return (
    <ul className="panel-rows mistakes" aria-label="Commonest mistakes">
      {mistakes.map((cell) => (
        <li key={JSON.stringify([cell.actual, cell.predicted])}>
          <button type="button" {...buttonProps(cell, props)}>
            <span>
              {cell.actual} <span className="muted">taken for</span> {cell.predicted}
            </span>
            <b className="tabular">{cell.count.toLocaleString("en")}</b>
          </button>
        </li>
      ))}
    </ul>
  );
}
