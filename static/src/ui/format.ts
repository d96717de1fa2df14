/** A belief with one decimal. Only the impossible reads 0.0% and only the certain 100.0%. */
export function percent(p: number): string {
  if (p > 0 && p < 0.001) return "<0.1%";
  // A certainty that came out of a sum may fall a few ulps short of 1.
  if (p > 0.999 && p < 1 - 1e-14) return ">99.9%";
  return `${(p * 100).toFixed(1)}%`;
}

/** "1 row", "65,536 rows". */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;
}

/** A change of belief in percentage points, with its sign: "+25.3", "−0.4". */
export function points(change: number): string {
  const size = Math.abs(change) * 100;
  return `${change < 0 ? "−" : "+"}${size < 0.05 ? "<0.1" : size.toFixed(1)}`;
}
