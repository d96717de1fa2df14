const COLOURS = 8;

/** The colour of the nth state or class. */
export function series(index: number): string {
  return `var(--series-${index % COLOURS})`;
}
