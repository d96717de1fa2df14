import type { Mix } from "../connection/protocol";
import { series } from "../ui/series";
import { amount } from "./wording";
import "./Mix.css";

const MOST_DOTS = 24;

export function describeMix({ parts, mean }: Mix): string {
  if (mean !== null) return `mean ${mean}`;
  return parts.map(({ label, examples }) => `${label}: ${amount(examples)}`).join(", ");
}

/** The classes as a stacked bar, or the mean as a mark between the target's lowest and highest. */
export function MixBar({ mix: { examples, parts, level } }: { mix: Mix }) {
  return (
    <div className="mix-bar">
      {parts.map((part) => (
        <i
          key={part.index}
          style={{ width: `${(part.examples / examples) * 100}%`, background: series(part.index) }}
        />
      ))}
      {level !== null && <b style={{ left: `calc(${level} * (100% - 8px))` }} />}
    </div>
  );
}

/** One dot for each example while they can be counted, and a bar as long as its share after that. */
export function MixDots({ mix, largest }: { mix: Mix; largest: number }) {
  const isCountable =
    largest <= MOST_DOTS &&
    mix.mean === null &&
    mix.parts.every(({ examples }) => Number.isInteger(examples)) &&
    mix.parts.reduce((sum, { examples }) => sum + examples, 0) === mix.examples;
  const width = isCountable || mix.mean !== null ? undefined : `${(mix.examples / largest) * 100}%`;
  return (
    <div className="mix-dots" role="img" aria-label={describeMix(mix)} style={{ width }}>
      {isCountable ? (
        mix.parts.flatMap(({ index, examples }) =>
          Array.from({ length: examples }, (_, n) => `${index} ${n}`).map((key) => (
            <Swatch key={key} index={index} />
          )),
        )
      ) : (
        <MixBar mix={mix} />
      )}
    </div>
  );
}

/** Neighbouring classes differ in shape as well as colour. */
export function Swatch({ index }: { index: number | null }) {
  if (index === null) return null;
  return <i className="mix-swatch" data-shape={index % 3} style={{ background: series(index) }} />;
}
