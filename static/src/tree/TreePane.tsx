import { Network, Pencil, TriangleAlert, X } from "lucide-react";
import { useEffect } from "react";
import { edit } from "../connection/edits";
import type { ShownTree } from "../connection/protocol";
import { newId } from "../connection/socket";
import { useView } from "../connection/views";
import { showTree } from "../editor/screens";
import { select } from "../editor/state";
import { useTableFocus } from "../table/focus";
import { Button, IconButton } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { count } from "../ui/format";
import { LearnerControls } from "./LearnerControls";
import { Legend } from "./Legend";
import { Stepper } from "./Stepper";
import { dropProbe, idOf, type Path, pathOf, useSelectedId, useTrace, useTree } from "./state";
import { TreeCanvas } from "./TreeCanvas";
import { Verdict } from "./Verdict";
import "./TreePane.css";

const UNLIGHT = (
  <IconButton
    icon={X}
    size="small"
    label="Clear the lit path"
    className="tree-unlight"
    onPress={dropProbe}
  />
);

/** The tree learned from a table, with the controls for learning it. */
export function TreePane({ sheet }: { sheet: string }) {
  return <Pane key={sheet} sheet={sheet} />;
}

async function editCopy(sheet: string) {
  const tree = newId();
  if (!(await edit({ kind: "copy_learned_tree", sheet, tree }))) showTree(tree);
}

function forget() {
  useTree.setState(useTree.getInitialState());
  select();
}

function Pane({ sheet }: { sheet: string }) {
  const { fans, isAllOpen, step, hovered } = useTree();
  const selected = useSelectedId();
  const trace = useTrace(sheet).result;
  const lit = hovered ? [hovered] : step === null ? (trace?.paths ?? []) : [];
  const { result: tree, refusal } = useView(
    {
      kind: "learned_tree",
      sheet,
      fans: Array.from(fans, ([id, branches]): [Path, number] => [pathOf(id), branches]),
      reveal: selected ? [pathOf(selected), ...lit] : lit,
      is_all_open: isAllOpen,
      step,
    },
    { keepPrevious: true },
  );

  const row = useTableFocus((focus) => focus.row);
  useEffect(() => {
    useTree.setState(({ probe }) => ({
      probe: row !== null ? { row } : probe && "case" in probe ? probe : null,
    }));
  }, [row]);
  useEffect(() => forget, []);

  return (
    <div className="tree-pane">
      <header>
        <LearnerControls sheet={sheet} />
        <div className="tree-status" role="status" aria-label="About this tree">
          {trace && step === null ? <Verdict trace={trace} /> : tree && summaryOf(tree)}
        </div>
        {trace && step === null && UNLIGHT}
        <Stepper
          splits={tree?.splits ?? 0}
          current={tree?.current ? idOf(tree.current) : undefined}
          hasFolds={!!tree && tree.nodes.length < tree.splits + tree.leaves}
        />
        {tree && step === null && (
          <Button icon={Pencil} size="small" onPress={() => editCopy(sheet)}>
            Edit a copy
          </Button>
        )}
      </header>
      {tree && <Legend tree={tree} />}
      {tree && <TreeCanvas tree={tree} lit={lit.map(idOf)} />}
      {refusal &&
        (refusal.kind === "unlearnable" ? (
          <EmptyState icon={Network} title="The tree will grow here">
            {refusal.message}
          </EmptyState>
        ) : (
          <EmptyState icon={TriangleAlert} title="No tree could be learned">
            {refusal.message}
          </EmptyState>
        ))}
      {!tree && !refusal && (
        <div className="tree-waiting">
          <EmptyState icon={Network} title="Learning the tree…" />
        </div>
      )}
    </div>
  );
}

function summaryOf({ step, splits, leaves, depth }: ShownTree): string {
  if (step === null) return `${count(leaves, "leaf", "leaves")}, ${count(depth, "level")} deep`;
  return step === 0 ? "Before the first split" : `Split ${step} of ${splits.toLocaleString("en")}`;
}
