import { edit } from "../../connection/edits";
import type { Step, WorldVariable } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { inOrder, useDocument } from "../../document/store";
import { toast } from "../../ui/Toasts";
import { inTurn } from "../world/inTurn";

export type Test = NonNullable<Step["test"]>;
export type Kind = Test["kind"] | "action";

export const KINDS: { id: Kind; label: string }[] = [
  { id: "action", label: "Action" },
  { id: "boolean", label: "Decision on a Boolean" },
  { id: "enumeration", label: "Decision on an enumeration" },
  { id: "range", label: "Decision on a range" },
  { id: "belief", label: "Decision on a belief" },
  { id: "band", label: "Decision on a band" },
  { id: "random", label: "Random decision" },
];

export const HOLDS = { boolean: "boolean", enumeration: "enumeration", range: "number" } as const;

/** Changes part of a step's test, unless that has become another kind meanwhile. */
export function changeTest<T extends Test>(step: string, seen: T, change: (test: T) => Partial<T>) {
  return inTurn(() => {
    const test = useDocument.getState().steps.get(step)?.test;
    if (test?.kind !== seen.kind) return;
    return edit({ kind: "set_test", step, test: { ...test, ...change(test as T) } });
  });
}

/** Gives a step a first test of that kind, declaring a variable if there is none to read. */
export async function changeKind(step: Step, kind: Kind): Promise<void> {
  if (kind === (step.test?.kind ?? "action")) return;
  const gesture = newId();
  const test = await firstTest(step, kind, gesture);
  if (test !== undefined) await edit({ kind: "set_test", step: step.id, test }, { gesture });
}

async function firstTest(step: Step, kind: Kind, gesture: string) {
  const { nodes, scales } = useDocument.getState();
  switch (kind) {
    case "action":
      return null;
    case "random": {
      const length = Math.max(2, Object.keys(step.exits).length);
      return { kind, options: Array.from({ length }, () => ({ id: newId() })) };
    }
    case "belief": {
      const [node] = inOrder(nodes);
      if (!node?.states[0]) return void toast("Beliefs come from the network. Add a node first.");
      return { kind, node: node.id, state: node.states[0].id, threshold: 0.5 };
    }
    case "band": {
      const [scale] = inOrder(scales);
      if (!scale) return void toast("Bands belong to a scale. Add one under Characters first.");
      return { kind, scale: scale.id };
    }
    default: {
      const variable = await variableThatHolds(HOLDS[kind], gesture);
      if (!variable) return undefined;
      if (kind !== "range") return { kind, variable: variable.id };
      return { kind, variable: variable.id, most: (variable.least + variable.most) / 2 };
    }
  }
}

async function variableThatHolds(holds: WorldVariable["holds"], gesture: string) {
  const find = () => inOrder(useDocument.getState().variables).find((one) => one.holds === holds);
  if (!find()) await edit({ kind: "add_variable", variable: newId(), holds }, { gesture });
  return find();
}
