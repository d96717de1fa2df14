import type { Cases } from "../../connection/protocol";
import { classes } from "../../ui/classes";
import { series } from "../../ui/series";

/** Cases that look alike: those at the end of one path through the tree. */
export interface Kind {
  /** The last node's group, which gives the shape and the colour. */
  group: number;
  /** Solid if they are among those the sentence ends on, and fainter the sooner they left it. */
  look: "solid" | "hollow" | "faint";
  count: number;
}

/** Outlines in a 10 by 10 cell, drawn from its top left corner. */
const SHAPES = [
  "m1 5a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
  "m1.5 1.5h7v7h-7z",
  "m5 1l4 7.6h-8z",
  "m5 .6l4.4 4.4l-4.4 4.4l-4.4-4.4z",
  "m1 1.4h8l-4 7.6z",
  "m3.6 1h2.8v2.6h2.6v2.8h-2.6v2.6h-2.8v-2.6h-2.6v-2.8h2.6z",
];
const CELL = 10;

export function kindAt(path: number[], count: number): Kind {
  const [first = 0, second = 0] = path.slice(0, -1);
  return { group: path.at(-1) ?? 0, look: first ? "faint" : second ? "hollow" : "solid", count };
}

export function kindsOf(branches: Cases[], path: number[] = []): Kind[] {
  return branches.flatMap(({ group, count, branches }) =>
    branches.length ? kindsOf(branches, [...path, group]) : kindAt([...path, group], count),
  );
}

interface IconsProps {
  kinds: Kind[];
  columns: number;
  className?: string;
  label?: string;
}

/** One icon a case, in reading order. A kind is one path, so that 10,000 of them draw at once. */
export function Icons({ kinds, columns, className, label }: IconsProps) {
  let drawn = 0;
  const paths = kinds.map(({ group, look, count }) => {
    const first = drawn;
    drawn += count;
    const icons = Array.from({ length: count }, (_, i) => {
      const [x, y] = [(first + i) % columns, Math.floor((first + i) / columns)];
      return `M${x * CELL} ${y * CELL}${SHAPES[group]}`;
    });
    return (
      count > 0 && (
        <path key={first} d={icons.join("")} data-look={look} style={{ color: series(group) }} />
      )
    );
  });
  return (
    <svg
      className={classes("icons", className)}
      viewBox={`0 0 ${columns * CELL} ${Math.ceil(drawn / columns) * CELL}`}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {paths}
    </svg>
  );
}
