import type { Box, Point, Shape } from "../canvas/types";
import type { ShownNode, ShownTree } from "../connection/protocol";
import { count } from "../ui/format";
import { textWidth } from "./graph/textWidth";
import { type Twig, tidy } from "./graph/tidy";
import { describeMix } from "./Mix";
import { idOf, type Path, ROOT } from "./state";
import { examplesOf, roughly, shortAmount } from "./wording";

export const LEARNED = "learned";
export const MORE = "more";
const HEIGHT = { decision: 46, leaf: 31, more: 24 };
const [PADDING, GAP, MARK] = [18, 8, 14];
const NAME = { font: "600 12px", most: 140 };
const NOTE = { font: "400 11px", most: 140 };
const LABEL = { font: "500 11px", most: 112 };
const MOST_CHARACTERS_FOR_COUNTS = 7;

/** A node of the server's answer, with what the page adds to it. */
export interface Drawn extends ShownNode {
  id: string;
  parentId: string | null;
  path: Path;
  /** The conditions that lead here, in words. */
  place: string;
  changedAt?: number;
}

export interface Drawing {
  nodes: ReadonlyMap<string, Drawn>;
  boxes: ReadonlyMap<string, Box>;
  shapes: Shape[];
}

/** The id of the stub that stands for the branches of a node that are not shown. */
export const moreId = (id: string) => `+${id}`;
export const ownerOfMore = (id: string) => id.slice(1);

/** Each class's count where they fit, such as "6 : 6", and otherwise their total. */
function countsOf({ mix }: ShownNode): string {
  const each = mix.parts.map(({ examples }) => shortAmount(examples)).join(" : ");
  return each && each.length <= MOST_CHARACTERS_FOR_COUNTS ? each : shortAmount(mix.examples);
}

type Line = [string, string];

/** The texts of a node, as rows of a left and a right one. */
export function linesOf(node: ShownNode): [Line, Line?] {
  const { split, mix } = node;
  const { text: prediction, probability } = node.prediction;
  if (split) {
    const gain: Line = [`gain ${split.gain}`, countsOf(node)];
    return [[split.attribute, mix.mean ? `mean ${mix.mean}` : ""], gain];
  }
  if (node.state === "undecided") return [["Not split yet", countsOf(node)]];
  if (mix.examples === 0) return [[prediction, "no examples"]];
  const chance = probability === null ? "mean" : roughly(probability);
  return [[prediction, `${chance} of ${shortAmount(mix.examples)}`]];
}

function describe(node: Drawn): string {
  const { split, mix, place } = node;
  const verdict = split
    ? `${split.attribute}, gain ${split.gain}`
    : node.state === "undecided"
      ? "not split yet"
      : `predicts ${node.prediction.text}`;
  const examples = mix.examples
    ? `${examplesOf(mix.examples)} (${describeMix(mix)})`
    : "no examples";
  return `${place}: ${verdict}, ${examples}`;
}

function twigsOf(node: Drawn): Twig[] {
  const { id, split, label } = node;
  const [[name, note], below] = linesOf(node);
  const hasMark = split ? split.is_pinned : node.prediction.class_index !== null;
  const widths = [
    (hasMark ? MARK : 0) + textWidth(name, NAME) + (note ? textWidth(note, NOTE) + GAP : 0),
    below ? textWidth(below[0], NOTE) + GAP + textWidth(below[1], NOTE) : 0,
  ];
  const twig = {
    id,
    parent: node.parentId,
    width: Math.max(...widths) + PADDING,
    height: HEIGHT[split ? "decision" : "leaf"],
    labelWidth: textWidth(label, LABEL) + 10,
  };
  if (node.state !== "open" || node.unshown === 0) return [twig];
  return [twig, { id: moreId(id), parent: id, width: 116, height: HEIGHT.more, labelWidth: 0 }];
}

/** What a node decides. A change of counts alone is not worth a flash. */
function verdictOf({ split, state, prediction }: ShownNode): string {
  if (split) return JSON.stringify([split.column, split.threshold]);
  return state === "undecided" ? "" : prediction.text;
}

function identify(tree: ShownTree, before?: Drawing): Map<string, Drawn> {
  const now = performance.now();
  const drawn: Drawn[] = [];
  for (const node of tree.nodes) {
    const parent = drawn[node.parent ?? -1];
    const path: Path = parent?.split ? [...parent.path, [parent.split.column, node.key]] : [];
    const id = idOf(path);
    const [old, oldParent] = [before?.nodes.get(id), before?.nodes.get(parent?.id ?? "")];
    // A node that merely came out of a fold is new too, but its parent has the same branches.
    const isChanged = old
      ? verdictOf(old) !== verdictOf(node)
      : parent?.changedAt === now ||
        (oldParent && oldParent.split?.branches !== parent?.split?.branches);
    drawn.push({
      ...node,
      id,
      path,
      parentId: parent?.id ?? null,
      place: parent?.path.length ? `${parent.place}, ${node.condition}` : node.condition || "Root",
      changedAt: isChanged ? now : old?.changedAt,
    });
  }
  return new Map(drawn.map((node) => [node.id, node]));
}

/** Lays a tree out. The first of `anchors` that was drawn before stays exactly where it was. */
export function draw(tree: ShownTree, before: Drawing | undefined, anchors: string[]): Drawing {
  const nodes = identify(tree, before);
  const twigs = [...nodes.values()].map(twigsOf);
  // Stubs come last, so that each lies under its siblings.
  const boxes = tidy([0, 1].flatMap((which) => twigs.flatMap((pair) => pair[which] ?? [])));

  const anchor = [...anchors, ROOT].find((id) => boxes.has(id) && before?.boxes.has(id)) ?? "";
  const [was, is] = [before?.boxes.get(anchor), boxes.get(anchor)];
  const shift: Point = was && is ? { x: was.x - is.x, y: was.y - is.y } : { x: 0, y: 0 };
  for (const box of boxes.values()) Object.assign(box, { x: box.x + shift.x, y: box.y + shift.y });

  const shapes = twigs.flat().map(({ id }): Shape => {
    const { x, y, width, height } = boxes.get(id) as Box;
    const node = nodes.get(id);
    const label = node
      ? describe(node)
      : count(nodes.get(ownerOfMore(id))?.unshown ?? 0, "more branch", "more branches");
    return { id, type: node ? LEARNED : MORE, label, width, height, place: { x, y } };
  });
  return { nodes, boxes, shapes };
}
