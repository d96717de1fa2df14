import type { CSSProperties } from "react";
import type { Scale } from "../connection/protocol";
import { bandColour } from "./conduct";
import "./BandChip.css";

export function bandStyle(scale: Scale, band: number): CSSProperties {
  return { "--band": bandColour(band, scale.terms.length) } as CSSProperties;
}

export function BandChip({ scale, band }: { scale: Scale; band: number | null | undefined }) {
  const term = scale.terms[band ?? -1];
  if (!term) return null;
  return (
    <span
      className="band-chip truncate"
      style={bandStyle(scale, band ?? 0)}
      title={`${scale.name} is ${term.name}`}
    >
      {term.name}
    </span>
  );
}
