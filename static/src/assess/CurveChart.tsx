import { useCallback } from "react";
import type { Curve, Point } from "../connection/protocol";
import { Chart, type Plot, strokeOf } from "../ui/Chart";
import { count } from "../ui/format";
import { BASELINE, TEST, TRAINING, writeScore } from "./measures";

const LEGEND = [TEST, TRAINING, BASELINE];
const LINES = [
  ["training", TRAINING],
  ["test", TEST],
] as const;

export function CurveChart({ curve, height }: { curve: Curve; height: number }) {
  const draw = useCallback((plot: Plot, width: number) => drawCurve(plot, width, curve), [curve]);
  return <Chart label={describe(curve)} height={height} draw={draw} legend={LEGEND} />;
}

function drawCurve(plot: Plot, width: number, curve: Curve) {
  const { points, sizes, baseline, is_numeric: isNumeric } = curve;
  const write = (value: number) => writeScore(value, isNumeric);
  const [least = 1, most = 1] = [sizes[0], sizes.at(-1)];
  const isLog = most > 50 * least;
  const top = isNumeric ? Infinity : 1;
  return {
    marginTop: 24,
    marginRight: 12,
    marginBottom: 34,
    marginLeft: 42,
    x: {
      type: isLog ? ("log" as const) : ("linear" as const),
      domain: [least, most],
      label: `Rows learned from${isLog ? " (log scale)" : ""}`,
      labelAnchor: "center" as const,
      labelArrow: false,
      ticks: isLog ? logTicks(least, most, width) : Math.max(1, Math.min(most - least, width / 60)),
      tickFormat: writeTick,
    },
    y: {
      domain: isNumeric ? undefined : [0, 1],
      zero: true,
      nice: true,
      grid: true,
      ticks: 5,
      label: isNumeric ? "Error (RMSE)" : "Accuracy",
      labelArrow: false,
      tickFormat: isNumeric ? writeTick : ".0%",
    },
    marks: [
      LINES.map(([field, { colour }]) =>
        plot.areaY(points, {
          x: "size",
          y1: (point: Point) => Math.max(0, point[field] - point[`${field}_spread`]),
          y2: (point: Point) => Math.min(top, point[field] + point[`${field}_spread`]),
          fill: colour,
          fillOpacity: 0.16,
        }),
      ),
      plot.ruleY([baseline], strokeOf(BASELINE)),
      LINES.map(([y, series]) => plot.line(points, { x: "size", y, ...strokeOf(series) })),
      plot.dot(points, { x: "size", y: "test", r: 2.5, fill: TEST.colour }),
      plot.tip(
        points,
        plot.pointerX({
          x: "size",
          y: "test",
          lineHeight: 1.3,
          title: ({ size, test, training }: Point) =>
            `${count(size, "row")}\n${TEST.label}: ${write(test)}\n${TRAINING.label}: ${write(training)}`,
        }),
      ),
    ],
  };
}

function writeTick(value: number): string {
  return value.toLocaleString("en", { notation: "compact", maximumSignificantDigits: 3 });
}

function logTicks(least: number, most: number, width: number): number[] {
  const decades = Math.log10(most);
  const steps = width / decades > 100 ? [1, 2, 5] : [1];
  return Array.from({ length: decades + 1 }, (_, power) => steps.map((step) => step * 10 ** power))
    .flat()
    .filter((tick) => least <= tick && tick <= most);
}

function describe({ points, baseline, is_numeric: isNumeric }: Curve): string {
  const at = (point?: Point) =>
    point && `${writeScore(point.test, isNumeric)} after ${count(point.size, "row")}`;
  return (
    `Learning curve. ${isNumeric ? "Error" : "Accuracy"} on new rows goes from ${at(points[0])} ` +
    `to ${at(points.at(-1))}. Guessing gives ${writeScore(baseline, isNumeric)}.`
  );
}

export function CurveTable({ curve }: { curve: Curve }) {
  const write = (value: number) => writeScore(value, curve.is_numeric);
  return (
    <table className="curve-table" aria-label="Points of the learning curve">
      <thead>
        <tr>
          <th scope="col">Rows</th>
          <th scope="col">{TEST.label}</th>
          <th scope="col">±</th>
          <th scope="col">{TRAINING.label}</th>
        </tr>
      </thead>
      <tbody>
        {curve.points.map((point) => (
          <tr key={point.size}>
            <th scope="row">{point.size.toLocaleString("en")}</th>
            <td>{write(point.test)}</td>
            <td className="muted">{write(point.test_spread)}</td>
            <td>{write(point.training)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
