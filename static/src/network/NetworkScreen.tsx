import { SquarePlus, Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import { cornerAt } from "../canvas/adding";
import { Canvas } from "../canvas/Canvas";
import { Dock } from "../canvas/Dock";
import { shortcutFor } from "../canvas/useCanvasKeys";
import { spot } from "../canvas/viewport";
import { useViewStore } from "../connection/views";
import { useDocument } from "../document/store";
import { useShortcuts } from "../editor/shortcuts";
import { useEditor } from "../editor/state";
import { GRID_SHORTCUTS } from "../grid/shortcuts";
import { NetworkCast } from "../mind/Cast";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { BeliefNotice } from "./BeliefNotice";
import { BELIEFS, BeliefsContext, useDelay } from "./beliefs";
import { editing, useDrawing, useNode, VARIABLE } from "./drawing";
import { EvidenceChips } from "./EvidenceChips";
import { NetworkNode } from "./NetworkNode";
import { LessonBar } from "./scenarios/LessonBar";
import { commandsFor, nodeCommands } from "./states";
import { TableDock } from "./table/TableDock";
import { useTrailMarks } from "./why/marks";
import "./NetworkScreen.css";

const COMPONENTS = { [VARIABLE]: NetworkNode };

export function NetworkScreen() {
  return (
    <WithBeliefs>
      <NetworkCanvas />
      <NetworkCast />
      <SelectedNode />
      <LessonBar />
    </WithBeliefs>
  );
}

/** The network for an audience: states can be observed, but nothing can be drawn or moved. */
export function NetworkStage() {
  return (
    <WithBeliefs>
      <NetworkCanvas isStage />
    </WithBeliefs>
  );
}

/** The stage has no spare room for a banner, so its notice stands with the words. */
export function StageNotice() {
  return (
    <BeliefsContext value={useViewStore(BELIEFS)}>
      <Notice />
    </BeliefsContext>
  );
}

function WithBeliefs({ children }: { children: ReactNode }) {
  return (
    <BeliefsContext value={useViewStore(BELIEFS)}>
      <Dimming>{children}</Dimming>
    </BeliefsContext>
  );
}

/** Apart from the screen, so that an answer on its way re-renders none of it. */
function Dimming({ children }: { children: ReactNode }) {
  return (
    <div className="network-screen" data-delay={useDelay()}>
      {children}
    </div>
  );
}

function Notice() {
  return <BeliefNotice delay={useDelay()} />;
}

function NetworkCanvas({ isStage }: { isStage?: boolean }) {
  return (
    <Canvas
      label="Network"
      {...useDrawing()}
      looks={useTrailMarks()}
      components={COMPONENTS}
      isStage={isStage}
      editing={isStage ? undefined : editing}
      commandsFor={commandsFor}
      empty={!isStage && <Empty />}
    >
      <EvidenceChips />
      {!isStage && <Notice />}
    </Canvas>
  );
}

function Empty() {
  const add = (
    <Button
      variant="primary"
      icon={SquarePlus}
      onPress={() => editing.add(cornerAt(spot(), editing.newSize))}
    >
      Add the first node
    </Button>
  );
  return (
    <EmptyState icon={Waypoints} title="Double-click anywhere to add a node" action={add}>
      A node is something your character is unsure of, such as Trap. Then drag from its arrow to
      whatever it causes.
    </EmptyState>
  );
}

/** The keys and the table of the one selected node. */
function SelectedNode() {
  const id = useEditor(({ selection }) => (selection.length === 1 && selection[0]) || "");
  const node = useNode(id);
  const docked = useNode(useEditor((editor) => editor.docked ?? ""));
  const group = "Nodes and evidence";
  useShortcuts([
    { group, keys: ["Click"], label: "Observe a state, or retract it" },
    { group, keys: ["Shift+Click"], label: "Rule a state out" },
    ...Object.values(nodeCommands(node)).map((each) => shortcutFor(group, each)),
    { group, keys: ["Alt+↑"], label: "Move the state being edited" },
    ...GRID_SHORTCUTS,
  ]);
  return (
    <Dock label="The table" id={(docked ?? node)?.id ?? null}>
      {(shown) => <SavedTable id={shown} />}
    </Dock>
  );
}

function SavedTable({ id }: { id: string }) {
  const isSaved = useDocument(({ nodes }) => nodes.has(id));
  return isSaved && <TableDock nodeId={id} />;
}
