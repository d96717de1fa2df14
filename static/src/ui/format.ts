/** A share in percent with one decimal. Halves go to the even digit, whatever the last bits of the
 * arithmetic were, so that 85.55% and 14.45% still read as adding up to 100. */
function tenths(share: number): string {
  const exact = Number((share * 1000).toFixed(6));
  const rounded = exact % 1 === 0.5 ? 2 * Math.round(exact / 2) : Math.round(exact);
  return (rounded / 10).toFixed(1);
}

/** A belief with one decimal. Only the impossible reads 0.0% and only the certain 100.0%. */
export function percent(p: number): string {
  if (p > 0 && p < 0.001) return "<0.1%";
  // A certainty that came out of a sum may fall a few ulps short of 1.
  if (p > 0.999 && p < 1 - 1e-14) return ">99.9%";
  return `${tenths(p)}%`;
}

/** "1 row", "65,536 rows". */
export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;
}

/** A change of belief in percentage points, with its sign: "+25.3", "−0.4". */
export function points(change: number): string {
  const size = tenths(Math.abs(change));
  return `${change < 0 ? "−" : "+"}${size === "0.0" ? "<0.1" : size}`;
}
