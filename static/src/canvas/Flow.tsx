import {
  Background,
  MiniMap,
  type NodeTypes,
  ReactFlow,
  type ReactFlowInstance,
  SelectionMode,
  useReactFlowStoreApi,
  type Viewport,
} from "@xyflow/react";
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from "react";
import { Arcs } from "./Arcs";
import { layOut } from "./layout/layOut";
import { Note } from "./Note";
import { selectOnly, useCanvas } from "./state";
import type { Arrange, Link, LinkLooks, Routing, Shape } from "./types";
import { NOTE, onNodesChange, useFlowNodes } from "./useFlowNodes";
import { MAX_ZOOM, MIN_ZOOM, openingView, scene, updateCrowding } from "./viewport";
import "@xyflow/react/dist/base.css";

const MIDDLE_BUTTON = [1];
const ADD_TO_SELECTION = ["Shift", "Meta", "Control"];
/** A small graph is drawn whole, so that Tab reaches every node and a new one is there at once. */
const MOST_DRAWN_OFF_SCREEN = 30;
const PRO_OPTIONS = { hideAttribution: true };
const FEWEST_FOR_MINIMAP = { roomy: 12, tight: 60 };

export interface FlowProps {
  shapes: readonly Shape[];
  links: readonly Link[];
  looks?: LinkLooks;
  routing?: Routing;
  arrange?: Arrange;
  /** The shape to open at, when the whole graph is too large to read. */
  home?: string;
  /** The component for each type of shape. Keep its identity. */
  components: NodeTypes;
  /** Draws the links in place of the usual arcs. */
  edges?: ReactNode;
  /** For a small pane: the tools shrink into a corner and the graph gets all the room. */
  isTight?: boolean;
  /** How many shapes it takes for the minimap to be worth its room. */
  minimapFrom?: number;
}

const onInit = (flow: ReactFlowInstance) => Object.assign(scene, { flow });
const onPaneClick = () => selectOnly([]);

/** The part of the canvas that pans and zooms. It opens fitted, once every shape has a place. */
export function Flow({
  shapes,
  links,
  components,
  edges,
  looks,
  routing,
  arrange,
  home,
  isTight,
  minimapFrom = FEWEST_FOR_MINIMAP[isTight ? "tight" : "roomy"],
  isEditable,
}: FlowProps & { isEditable: boolean }) {
  const { nodes, boxes } = useFlowNodes(shapes);
  const nodeTypes = useMemo(() => ({ ...components, [NOTE]: Note }), [components]);
  const isPanTool = useCanvas((canvas) => canvas.isPanTool) || !isEditable;
  const isCrowded = useCanvas((canvas) => canvas.isCrowded);
  const [opening, setOpening] = useState<Viewport | null>(null);
  const isPlaced = boxes.size === shapes.length;

  useLayoutEffect(() => {
    scene.boxes = boxes;
  }, [boxes]);

  useEffect(() => {
    if (isPlaced) return;
    void layOut(
      shapes.filter(({ id }) => !scene.boxes.has(id)),
      links,
      "settle",
      arrange,
    );
  }, [isPlaced, shapes, links, arrange]);

  useEffect(() => {
    if (opening || !isPlaced) return;
    const viewport = openingView(home);
    updateCrowding(viewport);
    setOpening(viewport);
  }, [opening, isPlaced, home]);

  const { viewportStore } = useReactFlowStoreApi();
  useEffect(() => {
    if (!opening) return;
    return viewportStore.subscribe(({ transform: [x, y, zoom], width, height }) => {
      if (width > 0) updateCrowding({ x, y, zoom }, { width, height });
    });
  }, [viewportStore, opening]);

  if (!opening) return null;
  return (
    <ReactFlow
      nodes={nodes}
      nodeTypes={nodeTypes}
      defaultViewport={opening}
      minZoom={MIN_ZOOM}
      maxZoom={MAX_ZOOM}
      onInit={onInit}
      onNodesChange={onNodesChange}
      onPaneClick={onPaneClick}
      nodesDraggable={!isPanTool}
      nodeDragThreshold={3}
      panOnDrag={isPanTool || MIDDLE_BUTTON}
      panOnScroll
      panOnScrollSpeed={1}
      selectionOnDrag={!isPanTool}
      selectionMode={SelectionMode.Partial}
      selectionKeyCode={null}
      multiSelectionKeyCode={isEditable ? ADD_TO_SELECTION : null}
      deleteKeyCode={null}
      zoomOnDoubleClick={false}
      disableKeyboardA11y
      onlyRenderVisibleElements={nodes.length > MOST_DRAWN_OFF_SCREEN}
      proOptions={PRO_OPTIONS}
    >
      {!isCrowded && <Background gap={24} size={1.2} />}
      {edges ?? (
        <Arcs shapes={shapes} links={links} boxes={boxes} looks={looks} routing={routing} />
      )}
      {nodes.length >= minimapFrom && (
        <MiniMap
          className="floating"
          ariaLabel="Minimap"
          width={128}
          height={84}
          pannable
          zoomable
        />
      )}
    </ReactFlow>
  );
}
