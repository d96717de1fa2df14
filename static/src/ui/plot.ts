// The parts of Observable Plot that charts may use. Naming them keeps the rest out of the chunk.
export {
  areaY,
  barX,
  dot,
  line,
  plot,
  pointerX,
  ruleX,
  ruleY,
  text,
  tip,
} from "@observablehq/plot";
