const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
/** Widths go up in steps, so that a small edit seldom moves a column. */
const STEP = 4;

/** How much room a text needs in the page's typeface, at most `most` pixels. */
export function textWidth(text: string, { font, most }: { font: string; most: number }): number {
  pen.font = `${font} "Inter Variable", system-ui, sans-serif`;
  return Math.min(Math.ceil(pen.measureText(text).width / STEP) * STEP, most);
}
