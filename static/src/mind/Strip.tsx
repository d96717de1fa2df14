import { type KeyboardEvent, type PointerEvent, useRef } from "react";
import type { BandStrip, Personality, Scale } from "../connection/protocol";
import { NumberField } from "../drawn/world/NumberField";
import { percent } from "../ui/format";
import { BandChip, bandStyle } from "./BandChip";
import { useSliding } from "./useSliding";
import "./Strip.css";

const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -100,
  End: 100,
};

const inPercent = (share: number) => Number((share * 100).toPrecision(4));
const along = (share: number) => `${share * 100}%`;

/** A limit pushes along any that are in its way, so none can be trapped under another. */
function withLimit(limits: number[], index: number, percentage: number): number[] {
  const to = Math.min(100, Math.max(0, percentage)) / 100;
  return limits.map((old, i) => (i === index ? to : (i < index ? Math.min : Math.max)(old, to)));
}

interface StripProps {
  personality: Personality;
  scale: Scale;
  strip: BandStrip;
  belief: number | undefined;
}

/** One personality's bands on one scale, with the belief marked on them. */
export function Strip({ personality, scale, strip, belief }: StripProps) {
  const sliding = useSliding(personality.limits[scale.id] ?? strip.limits, (limits) => ({
    kind: "set_limits",
    personality: personality.id,
    scale: scale.id,
    limits,
  }));
  const limits = sliding.value;
  const edges = [0, ...limits, 1];
  const limitName = (i: number) =>
    `${scale.name} limit between ${scale.terms[i]?.name} and ${scale.terms[i + 1]?.name}`;
  function type(index: number, percentage: number) {
    const saved = sliding.move(withLimit(limits, index, percentage));
    sliding.end();
    return saved;
  }
  return (
    <div className="strip">
      <div className="strip-heading">
        <h4 className="truncate">{scale.name}</h4>
        <BandChip scale={scale} band={strip.band} />
        <span className="muted truncate tabular">{strip.degrees}</span>
      </div>
      <div className="strip-track" data-soft={strip.curves.length > 0 || undefined}>
        <div className="strip-bands">
          <Curves scale={scale} curves={strip.curves} />
          {scale.terms.map((term, i) => (
            <div
              key={term.id}
              data-current={i === strip.band || undefined}
              style={{
                ...bandStyle(scale, i),
                width: along((edges[i + 1] ?? 1) - (edges[i] ?? 0)),
              }}
            >
              <span className="truncate">{term.name}</span>
            </div>
          ))}
        </div>
        {belief !== undefined && (
          <div className="strip-belief" style={{ left: along(belief) }}>
            <span className="tabular" style={{ translate: `-${along(belief)}` }}>
              <span className="visually-hidden">Belief now: </span>
              {percent(belief)}
            </span>
          </div>
        )}
        {scale.terms.slice(1).map((term, i) => (
          <Handle key={term.id} label={limitName(i)} index={i} {...sliding} />
        ))}
      </div>
      <ul className="strip-key">
        {scale.terms.map((term, i) => (
          <li key={term.id} style={bandStyle(scale, i)}>
            <span className="band-dot" />
            <span className="truncate">{term.name}</span>
            <span className="muted">{strip.ranges[i]}</span>
            {i < limits.length && (
              <div className="strip-limit">
                <NumberField
                  label={limitName(i)}
                  hideLabel
                  value={inPercent(limits[i] ?? 0)}
                  least={0}
                  most={100}
                  onCommit={(to) => type(i, to)}
                />
                %
              </div>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Curves({ scale, curves }: { scale: Scale; curves: BandStrip["curves"] }) {
  if (curves.length === 0) return null;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="Membership curves">
      {scale.terms.map((term, i) => {
        const points = curves[i]?.map(([x, y]) => `${x},${0.98 - y * 0.9}`).join(" ") ?? "";
        return (
          <g key={term.id} style={bandStyle(scale, i)}>
            <polygon points={`0,1 ${points} 1,1`} />
            <polyline points={points} />
          </g>
        );
      })}
    </svg>
  );
}

interface HandleProps extends ReturnType<typeof useSliding<number[]>> {
  label: string;
  index: number;
}

function Handle({ label, index, value: limits, move, end }: HandleProps) {
  // Moves count from where the drag began, so limits that were pushed aside come back.
  const start = useRef<{ limits: number[]; x: number } | null>(null);
  const limit = limits[index] ?? 0;

  function grab(event: PointerEvent<HTMLElement>) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    start.current = { limits, x: event.clientX };
  }
  function drag(event: PointerEvent<HTMLElement>) {
    const width = event.currentTarget.parentElement?.clientWidth;
    if (!start.current || !width) return;
    const from = start.current.limits;
    const to = Math.round(100 * ((from[index] ?? 0) + (event.clientX - start.current.x) / width));
    const moved = withLimit(from, index, to);
    if (moved[index] !== limit) void move(moved);
  }
  function release() {
    start.current = null;
    end();
  }
  function nudge(event: KeyboardEvent) {
    const by = KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    void move(withLimit(limits, index, Math.round(limit * 100) + by * (event.shiftKey ? 10 : 1)));
  }

  return (
    <div
      className="strip-handle"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={inPercent(limit)}
      aria-valuetext={`${inPercent(limit)}%`}
      style={{ left: along(limit) }}
      onPointerDown={grab}
      onPointerMove={drag}
      onLostPointerCapture={release}
      onKeyDown={nudge}
      onKeyUp={end}
    />
  );
}
