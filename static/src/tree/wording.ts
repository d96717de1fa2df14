const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const PLAIN = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** A number of examples. It has a fraction where missing values share an example out. */
export function amount(examples: number): string {
  return PLAIN.format(examples);
}

export function shortAmount(examples: number): string {
  return (examples < 1000 ? PLAIN : COMPACT).format(examples);
}

export function examplesOf(examples: number): string {
  return `${amount(examples)} ${amount(examples) === "1" ? "example" : "examples"}`;
}

/** A whole percentage. Only the certain reads 100%. */
export function roughly(chance: number): string {
  return `${chance > 1 - 1e-12 ? 100 : Math.min(99, Math.round(chance * 100))}%`;
}
