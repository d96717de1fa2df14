import { ReactFlowProvider } from "@xyflow/react";
import { type MouseEvent, type PointerEvent, type ReactNode, useEffect } from "react";
import { isTyping } from "../editor/shortcuts";
import { useEditor } from "../editor/state";
import { Banner } from "../ui/Banner";
import { cornerAt } from "./adding";
import { ContextMenu } from "./ContextMenu";
import { useEditCommands } from "./commands";
import { Finder } from "./Finder";
import { Flow, type FlowProps } from "./Flow";
import { selectOnly, useCanvas } from "./state";
import { Toolbar } from "./Toolbar";
import type { Command, Editing } from "./types";
import { useCanvasKeys } from "./useCanvasKeys";
import { startNaming } from "./useNaming";
import { isReadable, reveal, scene, toCanvas } from "./viewport";
import "./Canvas.css";

/** Larger graphs do without shadows and animation, which cost paint time on every node. */
const MOST_FOR_FLOURISHES = 20;

interface CanvasProps extends FlowProps {
  label: string;
  /** Left out for a read-only canvas. */
  editing?: Editing;
  commandsFor?: (element: Element) => Command[][];
  /** For a projector: fitting enlarges the graph to fill the canvas. */
  isStage?: boolean;
  /** Shown while there are no shapes. */
  empty?: ReactNode;
  /** Something that places itself over the canvas. */
  overlay?: ReactNode;
  /** Chips and banners to float along the top. */
  children?: ReactNode;
}

export function shapeIdAt(element: Element): string | undefined {
  return element.closest<HTMLElement>(".react-flow__node")?.dataset.id;
}

function attach(element: HTMLElement | null) {
  scene.element = element;
  if (element) return;
  scene.flow = null;
  useCanvas.setState(useCanvas.getInitialState());
}

function onPointerDown({ target, shiftKey, button }: PointerEvent) {
  if (!(target as Element).closest(".react-flow")) return;
  useCanvas.setState({ isPressed: true, loop: null });
  const keepsLinks = shiftKey || (button !== 0 && (target as Element).closest(".arc"));
  if (!keepsLinks && useCanvas.getState().selectedLinks.length > 0) {
    useCanvas.setState({ selectedLinks: [] });
  }
}

function onContextMenu(event: MouseEvent) {
  const element = event.target as Element;
  if (isTyping(event.nativeEvent) || !scene.element?.contains(element)) return;
  event.preventDefault();
  const id = element.closest("[data-own-menu]") ? undefined : shapeIdAt(element);
  if (id && !useEditor.getState().selection.includes(id)) selectOnly([id]);
  useCanvas.setState({ menu: { x: event.clientX, y: event.clientY, element } });
}

/** A graph to look at and to draw on. What the graph means is left to its components. */
export function Canvas(props: CanvasProps) {
  const { label, editing, commandsFor, isStage, empty, overlay, children, ...graph } = props;
  const commands = useEditCommands(graph.shapes, graph.links, editing, graph.arrange);
  const finder = useCanvas((canvas) => canvas.finder);
  const loop = useCanvas((canvas) => canvas.loop);
  const isLayingOut = useCanvas((canvas) => canvas.isLayingOut);
  useCanvasKeys(commands, editing?.tree);

  useEffect(() => {
    const listening = new AbortController();
    const release = () =>
      useCanvas.getState().isPressed && useCanvas.setState({ isPressed: false });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, release, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  function onDoubleClick({ target, clientX: x, clientY: y, nativeEvent }: MouseEvent) {
    const element = target as Element;
    const id = shapeIdAt(element);
    if (isTyping(nativeEvent)) return;
    if (id && !isReadable()) reveal([id]);
    else if (id && editing && element.closest("[data-names]")) startNaming(id);
    else if (element.matches(".react-flow__pane")) {
      editing?.add(cornerAt(toCanvas({ x, y }), editing.newSize));
    }
  }

  return (
    <section
      ref={attach}
      className="canvas"
      aria-label={label}
      tabIndex={-1}
      data-small={graph.shapes.length <= MOST_FOR_FLOURISHES || undefined}
      data-tight={graph.isTight || undefined}
      data-stage={isStage || undefined}
      onPointerDownCapture={onPointerDown}
      onPointerMove={({ target, clientX: x, clientY: y }) => {
        scene.pointer = (target as Element).closest(".react-flow") && { x, y };
      }}
      onPointerLeave={() => Object.assign(scene, { pointer: null })}
      onDoubleClick={onDoubleClick}
      onContextMenu={onContextMenu}
    >
      <ReactFlowProvider>
        <div className="canvas-top">
          {children}
          {loop && <Banner tone="danger">{loop.message}</Banner>}
          {isLayingOut && <Banner>Laying out the nodes…</Banner>}
        </div>
        <Toolbar commands={commands} />
        <Flow {...graph} isEditable={!!editing} />
      </ReactFlowProvider>
      {graph.shapes.length === 0 && <div className="canvas-empty">{empty}</div>}
      {overlay}
      {finder && <Finder shapes={graph.shapes} {...finder} editing={editing} />}
      <ContextMenu commands={commands} commandsFor={commandsFor} />
    </section>
  );
}
