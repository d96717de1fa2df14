import { ChevronRight } from "lucide-react";
import type { GameBox, GameTable, GameTurn } from "../connection/protocol";
import { inOrder, useDocument } from "../document/store";
import { BandChip } from "../mind/BandChip";
import { percent } from "../ui/format";
import { Figure, Token } from "./Art";
import { EMPTY, usePlay } from "./play";

const ENDINGS = {
  won: ["You win!", "Your traps got every one of them."],
  lost: ["You lose.", "They found all the gold."],
  drawn: ["A draw.", "The survivors refused every box left, and went home."],
} as const;

export function Party({ table }: { table: GameTable }) {
  const { turns, deciding } = usePlay();
  const standing = turns.at(-1)?.after;
  return (
    <ul className="game-party" aria-label="Characters">
      {table.party.map(({ name, personality }, i) => {
        const [isAlive, gold] = [standing?.is_alive[i] ?? true, standing?.gold[i] ?? 0];
        return (
          <li key={name} aria-current={(deciding ?? turns.at(-1))?.character === i}>
            <Figure {...{ personality, isAlive }} />
            <div>
              <strong>{name}</strong>
              <span className="muted truncate">
                {isAlive ? table.habits[personality]?.personality : "Caught"}
              </span>
            </div>
            {gold > 0 && (
              <span className="game-purse" role="img" aria-label={`${gold} gold`}>
                <Token item="gold" size={16} />
                {gold}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function outcome({ opens }: GameTurn, { gold, trap }: GameBox): string {
  if (!opens) return "Walks on.";
  if (trap) return gold ? "Gold, and a trap. Boom!" : "A trap. Boom!";
  return gold ? "Gold!" : "Empty.";
}

/** The latest visit: what the character believed, and how its tree led from that to an action. */
export function Thought({ table }: { table: GameTable }) {
  const { turns, deciding, boxes } = usePlay();
  const scales = inOrder(useDocument((document) => document.scales));
  const turn = deciding ?? turns.at(-1);
  if (!turn) {
    return (
      <p className="game-card muted">
        Click the slots under a box, or drag things in. The thieves see only the locks, and remember
        every box that they open. <strong>Kill all four before they find all the gold.</strong>
      </p>
    );
  }
  const box = boxes[turn.box] ?? EMPTY;
  return (
    <div className="game-card game-thought" role="status" aria-label="Decision">
      <p>
        <strong>
          {table.party[turn.character]?.name} sees that box {turn.box + 1} is{" "}
          {box.locked ? "locked" : "not locked"}
        </strong>
        <span className="tabular">
          <Token item="trap" size={16} /> Trap {percent(turn.trap)}
        </span>
        <span className="tabular">
          <Token item="gold" size={16} /> Gold {percent(turn.gold)}
        </span>
        {scales
          .filter(({ id }) => id in turn.bands)
          .map((scale) => (
            <span key={scale.id}>
              {scale.name} <BandChip scale={scale} band={turn.bands[scale.id]} />
            </span>
          ))}
      </p>
      <ol aria-label="Path">
        {[...turn.path.entries()].map(([i, words]) => (
          <li key={i}>
            {words} <ChevronRight size={14} aria-hidden />
          </li>
        ))}
        <li>
          <span className="game-action">{turn.action}</span>
          {!deciding && <strong>{outcome(turn, box)}</strong>}
        </li>
      </ol>
    </div>
  );
}

export function Verdict() {
  const standing = usePlay(({ turns }) => turns.at(-1)?.after);
  if (!standing?.ending) return null;
  const [title, why] = ENDINGS[standing.ending];
  return (
    <p className="game-verdict" role="status" aria-label="Result" data-ending={standing.ending}>
      <strong>{title}</strong> {why} <b>{standing.score} points</b>
    </p>
  );
}
