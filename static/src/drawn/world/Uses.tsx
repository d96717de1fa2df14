import { useState } from "react";
import { selectOnly } from "../../canvas/state";
import { reveal } from "../../canvas/viewport";
import type { Step } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { inOrder, useDocument } from "../../document/store";
import { showTree } from "../../editor/screens";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { count } from "../../ui/format";

/** The steps that test a variable, or those with a branch for one of its values. */
export function usesOf(variable: string, value?: string): Step[] {
  return inOrder(useDocument.getState().steps).filter(({ test, exits }) => {
    if (!test || !("variable" in test) || test.variable !== variable) return false;
    return value === undefined || (test.kind === "enumeration" && value in exits);
  });
}

export interface Removal {
  title: string;
  /** What will become of the steps. */
  warning: string;
  uses: Step[];
  run: () => void;
}

/** Removes at once what no step uses, and otherwise asks first, in `dialog`. */
export function useRemoval() {
  const [removal, setRemoval] = useState<Removal | null>(null);
  const propose = (wanted: Removal) => (wanted.uses.length ? setRemoval(wanted) : wanted.run());
  function proposeDeletion(name: string, uses: Step[], run: () => void) {
    const warning = `It is read by ${count(uses.length, "test")}, which will be broken until mended.`;
    propose({ title: `Delete ${name}?`, warning, uses, run });
  }
  const dialog = removal && <UsesDialog removal={removal} onClose={() => setRemoval(null)} />;
  return { propose, proposeDeletion, dialog };
}

function UsesDialog({ removal, onClose }: { removal: Removal; onClose: () => void }) {
  function confirm() {
    onClose();
    removal.run();
  }
  const actions = (
    <>
      <Button onPress={onClose}>Keep it</Button>
      <Button variant="danger" onPress={confirm}>
        Delete anyway
      </Button>
    </>
  );
  return (
    <Dialog title={removal.title} isOpen onClose={onClose} actions={actions}>
      <p>{removal.warning}</p>
      <ul className="panel-rows variable-uses" aria-label="Used by">
        {removal.uses.map((step) => (
          <Use key={step.id} step={step} onGo={onClose} />
        ))}
      </ul>
    </Dialog>
  );
}

function Use({ step, onGo }: { step: Step; onGo: () => void }) {
  const tree = useDocument(({ trees }) => trees.get(step.tree));
  const label = useView({ kind: "tree_outline", tree: step.tree }).result?.steps[step.id]?.label;
  function go() {
    onGo();
    showTree(step.tree);
    selectOnly([step.id]);
    // Another tree's canvas has to be drawn first.
    requestAnimationFrame(() => reveal([step.id]));
  }
  return (
    <li>
      <button type="button" className="truncate" onClick={go}>
        {label ?? "…"} <span className="muted">in {tree?.name}</span>
      </button>
    </li>
  );
}
