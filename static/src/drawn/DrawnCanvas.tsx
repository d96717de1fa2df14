import { GitFork, SquarePlus, TriangleAlert } from "lucide-react";
import { useEffect, useMemo } from "react";
import { cornerAt } from "../canvas/adding";
import { Canvas } from "../canvas/Canvas";
import type { Editing } from "../canvas/types";
import { shortcutFor } from "../canvas/useCanvasKeys";
import { spot } from "../canvas/viewport";
import type { TreeOutline } from "../connection/protocol";
import { useView } from "../connection/views";
import { useDocument } from "../document/store";
import { useShortcuts } from "../editor/shortcuts";
import { select, useEditor } from "../editor/state";
import { useLitPath } from "../mind/run";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { useCards } from "./cards";
import { commandsFor, stepCommands } from "./commands";
import { editingOf } from "./editing";
import { arrange, ROUTING } from "./layout";
import { NamingHint } from "./NamingHint";
import { EditingContext, StepCard } from "./StepCard";
import { TreeBar } from "./TreeBar";
import { STEP, useDrawing, useLighting } from "./useDrawing";
import "./DrawnCanvas.css";

const COMPONENTS = { [STEP]: StepCard };

/** A drawn tree to edit, with the path that it takes now lit. */
export function DrawnCanvas({ tree }: { tree: string }) {
  const { result, refusal } = useView({ kind: "tree_outline", tree });
  useEffect(() => () => select(), []);
  // The steps' sizes come from their labels, so there is nothing to fit until those are here.
  if (result) return <Outlined tree={tree} outline={result} />;
  return (
    <div className="canvas">
      {refusal && <EmptyState icon={TriangleAlert} title={refusal.message} />}
    </div>
  );
}

function Outlined({ tree, outline }: { tree: string; outline: TreeOutline }) {
  const editing = useMemo(() => editingOf(tree), [tree]);
  const { cards, shapes, links } = useDrawing(tree, outline);
  const root = useDocument(({ trees }) => trees.get(tree)?.root);
  const path = useLitPath(tree);
  return (
    <EditingContext value={editing}>
      <Canvas
        label="Drawn tree"
        shapes={shapes}
        links={links}
        looks={useLighting(path, links)}
        routing={ROUTING}
        arrange={arrange}
        home={root ?? undefined}
        minimapFrom={60}
        components={COMPONENTS}
        editing={editing}
        commandsFor={commandsFor}
        overlay={<NamingHint />}
        empty={<Empty editing={editing} />}
      >
        <TreeBar tree={tree} problems={outline.problems} path={cards.size > 0 ? path : null} />
      </Canvas>
      <StepKeys />
    </EditingContext>
  );
}

function StepKeys() {
  const id = useEditor(({ selection }) => (selection.length === 1 && selection[0]) || "");
  const card = useCards(({ cards }) => cards.get(id));
  const group = "Steps";
  useShortcuts([
    ...Object.values(stepCommands(id, card)).map((each) => shortcutFor(group, each)),
    { group, keys: ["Tab"], label: "Go to a port, where Enter or A leads its branch" },
  ]);
  return null;
}

function Empty({ editing }: { editing: Editing }) {
  const add = (
    <Button
      variant="primary"
      icon={SquarePlus}
      onPress={() => editing.add(cornerAt(spot(), editing.newSize))}
    >
      Add the first step
    </Button>
  );
  return (
    <EmptyState icon={GitFork} title="Double-click anywhere to add a step" action={add}>
      Type a question, such as “Enemy visible?”. Then drag from each answer to what your character
      should do or ask next.
    </EmptyState>
  );
}
