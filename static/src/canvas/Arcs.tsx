import { ViewportPortal } from "@xyflow/react";
import { type MouseEvent, memo, useMemo } from "react";
import { useEditor } from "../editor/state";
import { arrow, bendAround } from "./geometry";
import { linkId, selectOnly, useCanvas } from "./state";
import type { Box, Link, LinkLooks, Routing, Shape } from "./types";
import "./Arcs.css";

/** Larger graphs have straight arcs, since bending them looks at every node on every move. */
const MOST_FOR_BENDS = 80;

const STRAIGHT: Routing = { bend: bendAround, arrow };

type Boxes = ReadonlyMap<string, Box>;
type Look = "selected" | "near" | "loop" | "refused" | "wire" | "open" | "blocked" | "taken";

interface ArcsProps {
  shapes: readonly Shape[];
  links: readonly Link[];
  boxes: Boxes;
  looks?: LinkLooks;
  routing?: Routing;
}

/** Every arc, in one picture under the nodes. */
export function Arcs({ shapes, links, boxes, looks, routing = STRAIGHT }: ArcsProps) {
  const selection = new Set(useEditor((editor) => editor.selection));
  const selected = new Set(useCanvas((canvas) => canvas.selectedLinks).map(linkId));
  const loop = useCanvas((canvas) => canvas.loop)?.links ?? [];
  const looping = new Set(loop.map(linkId));
  const named = useMemo(() => {
    const labels = new Map(shapes.map(({ id, label }) => [id, label]));
    return links.map((link) => ({
      ...link,
      id: linkId(link),
      label: link.label ?? `Arc from ${labels.get(link.source)} to ${labels.get(link.target)}`,
    }));
  }, [shapes, links]);
  const obstacles = boxes.size <= MOST_FOR_BENDS ? [...boxes.values()] : null;
  const refused = loop.find((link) => !named.some(({ id }) => id === linkId(link)));

  function lookOf({ id, source, target }: Link & { id: string }): Look | undefined {
    if (looping.has(id)) return "loop";
    if (selected.has(id)) return "selected";
    // Beside lit trails, the selection's own arcs would pass for more of them.
    if (looks) return looks.get(id);
    return selection.has(source) || selection.has(target) ? "near" : undefined;
  }

  return (
    <ViewportPortal>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: each arc names itself */}
      <svg className="arcs">
        {named.map((link) => {
          const [from, to] = [boxes.get(link.source), boxes.get(link.target)];
          if (!from || !to) return null;
          const bend = obstacles ? routing.bend(from, to, obstacles, link) : 0;
          return (
            <Arc
              key={link.id}
              {...link}
              from={from}
              to={to}
              bend={bend}
              routing={routing}
              look={lookOf(link)}
            />
          );
        })}
        {refused && <Refused link={refused} boxes={boxes} routing={routing} />}
        <Wire boxes={boxes} routing={routing} />
      </svg>
    </ViewportPortal>
  );
}

interface ArcProps extends Link {
  label: string;
  from: Box;
  to: Box;
  bend: number;
  routing: Routing;
  look?: Look;
}

const Arc = memo(function Arc(props: ArcProps) {
  const { source, target, port, label, from, to, bend, routing, look } = props;
  const { line, head } = routing.arrow(from, to, bend, props);
  const link = { source, target, port };
  function pick({ shiftKey }: Pick<MouseEvent, "shiftKey">) {
    const others = useCanvas.getState().selectedLinks.filter((l) => linkId(l) !== linkId(link));
    if (!shiftKey) selectOnly([], [link]);
    else useCanvas.setState({ selectedLinks: look === "selected" ? others : [...others, link] });
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      className="arc"
      role="button"
      tabIndex={0}
      aria-label={label}
      aria-pressed={look === "selected"}
      data-look={look}
      onClick={pick}
      onContextMenu={() => look !== "selected" && pick({ shiftKey: false })}
      onKeyDown={(event) => ["Enter", " "].includes(event.key) && pick(event)}
    >
      <path className="arc-reach" d={line} />
      <path className="arc-line" d={line} />
      <path className="arc-head" d={head} />
    </g>
  );
});

function Ghost({ line, head, look }: ReturnType<typeof arrow> & { look: Look }) {
  return (
    <g className="arc" data-look={look}>
      <path className="arc-line" d={line} />
      <path className="arc-head" d={head} />
    </g>
  );
}

/** Always bent, so that it cannot lie on top of the arc that it would reverse. */
function Refused({ link, boxes, routing }: { link: Link; boxes: Boxes; routing: Routing }) {
  const [from, to] = [boxes.get(link.source), boxes.get(link.target)];
  if (!from || !to) return null;
  const bend = routing.bend(from, to, [...boxes.values()], link) || 70;
  return <Ghost {...routing.arrow(from, to, bend, link)} look="refused" />;
}

function Wire({ boxes, routing }: { boxes: Boxes; routing: Routing }) {
  const wire = useCanvas((canvas) => canvas.wire);
  const from = wire && boxes.get(wire.source);
  if (!from) return null;
  const target = boxes.get(wire.target ?? "");
  return (
    <>
      {target && <rect className="arc-target" {...target} rx={10} />}
      <Ghost
        {...routing.arrow(from, target ?? { ...wire.end, width: 0, height: 0 }, 0, wire)}
        look="wire"
      />
    </>
  );
}
