import { memo, useEffect, useLayoutEffect, useMemo, useRef } from "react";
import { shallow } from "zustand/shallow";
import { Canvas } from "../canvas/Canvas";
import type { Box, Link } from "../canvas/types";
import type { ShownTree } from "../connection/protocol";
import { select } from "../editor/state";
import { type Shown, showRows, useTableFocus } from "../table/focus";
import { type Drawing, type Drawn, draw, moreId } from "./drawing";
import { touched } from "./folding";
import { type Edge, TreeEdges } from "./graph/TreeEdges";
import { COMPONENTS, NodesContext } from "./LearnedNode";
import { idsAlong, pathOf, ROOT, useSelectedId } from "./state";
import { useFollowing } from "./useFollowing";

const NO_LINKS: Link[] = [];

interface TreeCanvasProps {
  tree: ShownTree;
  /** The ids of the nodes at which lit paths end. */
  lit: string[];
}

export const TreeCanvas = memo(Picture, (a, b) => a.tree === b.tree && shallow(a.lit, b.lit));

function Picture({ tree, lit: ends }: TreeCanvasProps) {
  const shown = useRef<Drawing>(undefined);
  const selected = useSelectedId();
  const way = selected ? idsAlong(pathOf(selected)).reverse() : [];
  // biome-ignore lint/correctness/useExhaustiveDependencies: selecting a node moves nothing
  const drawing = useMemo(() => draw(tree, shown.current, [touched.id ?? "", ...way]), [tree]);
  useLayoutEffect(() => {
    shown.current = drawing;
  }, [drawing]);
  useFollowing(drawing, tree, ends[0]);
  useRowsOf(way.map((id) => drawing.nodes.get(id)).find(Boolean));

  const lit = new Set(ends.map(pathOf).flatMap(idsAlong));
  return (
    <NodesContext value={{ nodes: drawing.nodes, lit }}>
      <Canvas
        label="Learned tree"
        shapes={drawing.shapes}
        links={NO_LINKS}
        components={COMPONENTS}
        edges={<TreeEdges edges={edgesOf(drawing, lit)} />}
        isTight
      />
    </NodesContext>
  );
}

function edgesOf({ nodes, boxes }: Drawing, lit: ReadonlySet<string>): Edge[] {
  const all = nodes.get(ROOT)?.mix.examples ?? 1;
  const edges: Edge[] = [];
  for (const { id, parentId, label, mix, changedAt } of nodes.values()) {
    const box = boxes.get(id) as Box;
    const [from, to] = [boxes.get(parentId ?? ""), boxes.get(moreId(id))];
    const share = mix.examples / all;
    if (from) edges.push({ id, from, to: box, label, share, isLit: lit.has(id), changedAt });
    if (to) edges.push({ id: moreId(id), from: box, to, label: "", share: 0, isLit: false });
  }
  return edges;
}

/** Filters the table to the selected node, or to what is left of its path after an edit. */
function useRowsOf(node?: Drawn): void {
  const [id, label] = [node?.id, node?.place];
  useEffect(() => {
    if (!id || !label || id === ROOT) return;
    const ours: Shown = { label, among: { kind: "node", path: pathOf(id) } };
    showRows(ours);
    // Taking the filter off, or replacing it, lets go of the node too.
    const stop = useTableFocus.subscribe(({ shown }) => shown !== ours && select());
    return () => {
      stop();
      if (useTableFocus.getState().shown === ours) showRows(null);
    };
  }, [id, label]);
}
