import { Check, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { inOrder, useDocument } from "../document/store";
import { Observations } from "../drawn/world/Observations";
import { WorldPanel } from "../drawn/world/WorldPanel";
import { SidePanel } from "../editor/SidePanel";
import { showNetwork, showTree } from "../editor/screens";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";
import { BehaviourTable } from "./BehaviourTable";
import { useCast } from "./conduct";
import { PersonalityCard } from "./PersonalityCard";
import { AddScale, Scales } from "./Scales";
import { useChosenTree } from "./useChosenTree";
import "./CharactersScreen.css";

const addPersonality = () => edit({ kind: "add_personality", personality: newId() });

/** All the personalities side by side, facing the same situation. */
export function CharactersScreen() {
  const personalities = inOrder(useDocument((document) => document.personalities));
  const scales = inOrder(useDocument((document) => document.scales));
  const hasVariables = useDocument(({ variables }) => variables.size > 0);
  const [tree, treeChooser] = useChosenTree();
  const { result: cast, refusal } = useCast(tree);
  const problem = refusal?.message ?? cast?.problem;
  return (
    <>
      <div className="characters">
        <header>
          <h2>Personalities</h2>
          {treeChooser}
          {personalities.length > 0 && (
            <Button size="small" icon={Plus} onPress={addPersonality}>
              New personality
            </Button>
          )}
        </header>
        {problem && <Banner tone="danger">{problem}</Banner>}
        <FirstSteps />
        <div className="characters-cards">
          {personalities.map((personality, index) => (
            <PersonalityCard
              key={personality.id}
              isLast={index === personalities.length - 1}
              {...{ personality, index, scales, tree, cast }}
            />
          ))}
        </div>
        {personalities.length > 0 && (tree || scales.length > 0) && (
          <BehaviourTable {...{ tree, personalities, scales }} />
        )}
      </div>
      <SidePanel side="right" label="Details">
        {tree && hasVariables ? <WorldPanel tree={tree} /> : <Observations />}
        <Scales />
      </SidePanel>
    </>
  );
}

/** The way from an empty document to a working character. It goes once there is one. */
function FirstSteps() {
  const scale = useDocument(({ scales }) => inOrder(scales)[0]);
  const hasNodes = useDocument(({ nodes }) => nodes.size > 0);
  const hasCast = useDocument(({ personalities }) => personalities.size > 0);
  const hasTree = useDocument(({ trees }) => trees.size > 0);
  const next = [hasNodes, !!scale, hasCast, hasTree].indexOf(false);
  if (next < 0) return null;

  async function addTree() {
    const tree = newId();
    if (scale && !(await edit({ kind: "add_tree_on_scale", tree, scale: scale.id })))
      showTree(tree);
  }
  const button = (label: string, onPress: () => unknown) => (
    <Button variant="primary" size="small" onPress={onPress}>
      {label}
    </Button>
  );
  return (
    <ol className="first-steps" aria-label="From a belief to an action">
      <FirstStep
        title="A belief"
        isDone={hasNodes}
        action={next === 0 && button("Draw the network", showNetwork)}
      >
        Something your character is unsure of, such as whether a box is trapped.
      </FirstStep>
      <FirstStep title="A scale" isDone={!!scale} action={next === 1 && <AddScale isPrimary />}>
        Words for that belief, such as low, medium and high risk.
      </FirstStep>
      <FirstStep
        title="A personality"
        isDone={hasCast}
        action={next === 2 && button("Add a personality", addPersonality)}
      >
        Where one kind of character draws the lines between those words.
      </FirstStep>
      <FirstStep
        title="A tree"
        isDone={hasTree}
        action={next === 3 && button("Start a tree", addTree)}
      >
        What to do for each word, such as open the box or leave.
      </FirstStep>
    </ol>
  );
}

interface FirstStepProps {
  title: string;
  isDone: boolean;
  action: ReactNode;
  children: ReactNode;
}

function FirstStep({ title, isDone, action, children }: FirstStepProps) {
  return (
    <li aria-current={action ? "step" : undefined} data-done={isDone || undefined}>
      <span className="first-step-mark">
        {isDone && <Check size={13} strokeWidth={3} role="img" aria-label="Done" />}
      </span>
      <strong>{title}</strong>
      <span className="muted">{children}</span>
      {action}
    </li>
  );
}
