import type { Box, Sketch as SketchData } from "../connection/protocol";

const WIDTH = 180;
const HEIGHT = 68;
/** In canvas units. A smaller drawing is not blown up, so that all cards share a scale. */
const LEAST_EXTENT = { width: 620, height: 250 };
const MOST_LABELLED = 12;
const LABEL_LENGTH = 10;

/** A small picture of a document's graph. */
export function Sketch({ sketch: { boxes, links } }: { sketch: SketchData }) {
  return (
    <svg
      className="sketch"
      viewBox={boxes.length > 0 ? frame(boxes) : undefined}
      aria-hidden="true"
    >
      {links.map(([from, to]) => (
        <Arrow key={`${from} ${to}`} from={boxes[from] as Box} to={boxes[to] as Box} />
      ))}
      {boxes.map(({ x, y, label }) => (
        <g key={`${x} ${y} ${label}`} transform={`translate(${x} ${y})`}>
          <rect x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx={16} />
          {boxes.length <= MOST_LABELLED && (
            <text>
              {label.length > LABEL_LENGTH ? `${label.slice(0, LABEL_LENGTH - 1)}…` : label}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

function frame(boxes: Box[]): string {
  const span = (values: number[], size: number, least: number) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const length = Math.max(high - low + size + 8, least);
    return [(low + high - length) / 2, length];
  };
  const [left, width] = span(
    boxes.map(({ x }) => x),
    WIDTH,
    LEAST_EXTENT.width,
  );
  const [top, height] = span(
    boxes.map(({ y }) => y),
    HEIGHT,
    LEAST_EXTENT.height,
  );
  return `${left} ${top} ${width} ${height}`;
}

function Arrow({ from, to }: { from: Box; to: Box }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const inside = Math.min(WIDTH / 2 / Math.abs(dx), HEIGHT / 2 / Math.abs(dy), 1);
  const [x, y] = [to.x - dx * inside, to.y - dy * inside];
  const degrees = (Math.atan2(dy, dx) * 180) / Math.PI;
  return (
    <>
      <line x1={from.x} y1={from.y} x2={x} y2={y} />
      <polygon points="0,0 -18,-8 -18,8" transform={`translate(${x} ${y}) rotate(${degrees})`} />
    </>
  );
}
