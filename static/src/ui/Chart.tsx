import type { PlotOptions } from "@observablehq/plot";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import "./Chart.css";

export type Plot = typeof import("./plot");

export interface Series {
  label: string;
  /** Any CSS colour, such as "var(--series-0)". */
  colour: string;
  /** Lines should differ in this too, so that colour never tells them apart alone. */
  line?: "solid" | "dashed" | "dotted";
}

const DASHES = { solid: undefined, dashed: "5 3", dotted: "1 4" };

/** The options that draw a line as the legend shows it. */
export function strokeOf({ colour, line = "solid" }: Series) {
  return {
    stroke: colour,
    strokeDasharray: DASHES[line],
    strokeWidth: 2,
    strokeLinecap: "round",
  } as const;
}

interface ChartProps {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  height: number;
  /** The chart is drawn again whenever this changes, so wrap it in `useCallback`. */
  draw: (plot: Plot, width: number) => PlotOptions;
  legend?: readonly Series[];
  /** The numbers behind the picture, shown below it. */
  children?: ReactNode;
}

/** As wide as its parent. Observable Plot is fetched when the first chart is shown. */
export function Chart({ label, height, draw, legend, children }: ChartProps) {
  const frame = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<Plot | "failed" | null>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    import("./plot").then(setPlot, () => setPlot("failed"));
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!plot || plot === "failed" || !width) return;
    const drawing = plot.plot({ width, height, ...draw(plot, width) });
    drawing.setAttribute("aria-hidden", "true");
    frame.current?.append(drawing);
    return () => drawing.remove();
  }, [plot, width, height, draw]);

  return (
    <figure className="chart">
      <div ref={frame} className="chart-frame" role="img" aria-label={label} style={{ height }} />
      {plot === "failed" && <p role="alert">The chart could not be fetched. Reload the page.</p>}
      {legend && (
        <ul className="chart-legend" aria-label="Legend">
          {legend.map((series) => (
            <li key={series.label}>
              <svg width={15} height={8} aria-hidden="true">
                <line x1={1} x2={14} y1={4} y2={4} {...strokeOf(series)} />
              </svg>
              {series.label}
            </li>
          ))}
        </ul>
      )}
      {children}
    </figure>
  );
}
