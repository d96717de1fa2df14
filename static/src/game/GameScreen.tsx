import { Dices, FastForward, Pause, Play, RotateCcw, StepForward } from "lucide-react";
import { useEffect } from "react";
import type { GameTable } from "../connection/protocol";
import { useView } from "../connection/views";
import { SidePanel } from "../editor/SidePanel";
import { useChosenTree } from "../mind/useChosenTree";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Boxes, left, Stock } from "./Boxes";
import { Learned } from "./Learned";
import { ManyRounds } from "./ManyRounds";
import { advance, pause, rematch, usePlay } from "./play";
import { Party, Thought, Verdict } from "./Story";
import "./GameScreen.css";

export function GameScreen() {
  const [tree, treeChooser] = useChosenTree();
  const seed = usePlay((play) => play.seed);
  const { result: table, refusal } = useView(tree ? { kind: "game", tree, seed } : null, {
    keepPrevious: true,
  });
  const problem = tree ? refusal?.message : 'It needs a drawn tree with an action named "open".';
  useEffect(() => pause, []);
  return (
    <>
      <div className="game">
        <header>
          <h2>Round {seed}</h2>
          <Tally />
          {treeChooser}
        </header>
        {problem && (
          <EmptyState icon={Dices} title="This document cannot play the box game">
            {problem}
          </EmptyState>
        )}
        {table && tree && (
          <>
            <Party table={table} />
            <Prompt table={table} />
            <Boxes table={table} />
            <Thought table={table} />
            <Controls table={table} tree={tree} />
          </>
        )}
      </div>
      {table && tree && (
        <SidePanel side="right" label="Details">
          <Learned table={table} />
          <ManyRounds table={table} tree={tree} />
        </SidePanel>
      )}
    </>
  );
}

function Tally() {
  const finished = usePlay((play) => play.finished);
  const times = (ending: string) => finished.filter((each) => each.ending === ending).length;
  return (
    <output className="muted" aria-label="Score">
      Won {times("won")} · Lost {times("lost")} · Drawn {times("drawn")} ·{" "}
      <strong>
        {finished.reduce((sum, { score }) => sum + score, 0).toLocaleString("en")} points
      </strong>
    </output>
  );
}

/** One line above the boxes: the stock, then how the round stands, then how it ended. */
function Prompt({ table }: { table: GameTable }) {
  const { gesture, turns } = usePlay();
  const standing = turns.at(-1)?.after;
  if (!gesture) return <Stock table={table} />;
  if (standing?.ending) return <Verdict />;
  const found = standing?.gold.reduce((sum, gold) => sum + gold) ?? 0;
  const dead = standing?.is_alive.filter((isAlive) => !isAlive).length ?? 0;
  return (
    <p className="game-verdict">
      You have caught {dead} of {table.party.length}. They have found {found} of {table.stock.gold}{" "}
      gold.
    </p>
  );
}

/** The first button is the same element all round, so that the keyboard's focus stays on it. */
function Controls({ table, tree }: { table: GameTable; tree: string }) {
  const { boxes, gesture, turns, isPlaying } = usePlay();
  const [isOver, lacksGold] = [!!turns.at(-1)?.after.ending, left(table, boxes, "gold") > 0];
  const main = isOver
    ? { icon: RotateCcw, children: "Rematch", onPress: rematch }
    : isPlaying
      ? { icon: Pause, children: "Pause", onPress: pause }
      : {
          icon: Play,
          children: gesture ? "Play on" : "Let them in",
          onPress: () => advance(tree, "play"),
        };
  const isDisabled = lacksGold || isOver;
  return (
    <div className="game-controls">
      <Button variant="primary" isDisabled={lacksGold} {...main} />
      <Button icon={StepForward} isDisabled={isDisabled} onPress={() => advance(tree, "step")}>
        Step
      </Button>
      <Button icon={FastForward} isDisabled={isDisabled} onPress={() => advance(tree, "skip")}>
        Skip to the end
      </Button>
      {lacksGold && <span className="muted">Place all your gold to begin.</span>}
      {gesture && !isOver && (
        <Button variant="quiet" onPress={rematch}>
          Abandon the round
        </Button>
      )}
    </div>
  );
}
