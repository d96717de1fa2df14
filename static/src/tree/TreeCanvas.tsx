import { useEffect, useLayoutEffect, useMemo, useRef } from "react";
import { Canvas } from "../canvas/Canvas";
import type { Box, Link } from "../canvas/types";
import type { ShownTree } from "../connection/protocol";
import { select, useEditor } from "../editor/state";
import { type Shown, showRows, useTableFocus } from "../table/focus";
import { type Drawing, draw, moreId } from "./drawing";
import { touched } from "./folding";
import { type Edge, TreeEdges } from "./graph/TreeEdges";
import { COMPONENTS, NodesContext } from "./LearnedNode";
import { Legend } from "./Legend";
import { idOf, idsAlong, type Path, pathOf, ROOT, useSelectedId } from "./state";
import { useFollowing } from "./useFollowing";

const NO_LINKS: Link[] = [];

export function TreeCanvas({ tree, lit: paths }: { tree: ShownTree; lit: Path[] }) {
  const shown = useRef<Drawing>(undefined);
  const drawing = useMemo(
    () => draw(tree, shown.current, [touched.id ?? "", ...useEditor.getState().selection]),
    [tree],
  );
  useLayoutEffect(() => {
    shown.current = drawing;
  }, [drawing]);
  useFollowing(drawing, tree, paths[0] && idOf(paths[0]));
  useRowsOfSelected(drawing);

  const lit = new Set(paths.flatMap(idsAlong));
  return (
    <NodesContext value={{ nodes: drawing.nodes, lit }}>
      <Canvas
        label="Learned tree"
        shapes={drawing.shapes}
        links={NO_LINKS}
        components={COMPONENTS}
        edges={<TreeEdges edges={edgesOf(drawing, lit)} />}
        isTight
      >
        <Legend tree={tree} />
      </Canvas>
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
function useRowsOfSelected({ nodes }: Drawing): void {
  const selected = useSelectedId();
  const id = selected && idsAlong(pathOf(selected)).findLast((each) => nodes.has(each));
  const label = id && nodes.get(id)?.place;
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
