import { Dices, Eraser } from "lucide-react";
import type { DragEvent } from "react";
import type { GameBox, GameTable } from "../connection/protocol";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toasts";
import { Chest, Figure, Token } from "./Art";
import { dealForMe, EMPTY, ITEM_NAMES, ITEMS, type Item, place, usePlay } from "./play";
import "./Boxes.css";

const DRAGGED = "application/x-hunchwork-item";
const PLURALS = { gold: "gold", trap: "traps", locked: "locks" };

export function left(table: GameTable, boxes: GameBox[], item: Item): number {
  return (table.stock[item] ?? 0) - boxes.filter((box) => box[item]).length;
}

function dragging(item: Item, from?: number) {
  return (event: DragEvent) => event.dataTransfer.setData(DRAGGED, JSON.stringify({ item, from }));
}

/** What is still to be placed. */
export function Stock({ table }: { table: GameTable }) {
  const boxes = usePlay((play) => play.boxes);
  return (
    <div className="game-stock">
      <ul aria-label="Left to place">
        {ITEMS.map((item) => {
          const count = left(table, boxes, item);
          return (
            <li key={item} draggable={count > 0} onDragStart={dragging(item)}>
              <Token item={item} size={24} />
              {count} {count === 1 ? ITEM_NAMES[item].toLowerCase() : PLURALS[item]} left
            </li>
          );
        })}
      </ul>
      <Button size="small" icon={Dices} onPress={dealForMe}>
        Deal for me
      </Button>
      <Button size="small" variant="quiet" icon={Eraser} onPress={() => place([])}>
        Clear
      </Button>
    </div>
  );
}

export function Boxes({ table }: { table: GameTable }) {
  const { boxes: placed, gesture, turns, deciding } = usePlay();
  const boxes = Array.from({ length: table.boxes }, (_, i) => placed[i] ?? EMPTY);
  const [isPlacing, standing, turn] = [!gesture, turns.at(-1)?.after, deciding ?? turns.at(-1)];

  function put(item: Item, to?: number, from?: number) {
    if (to !== undefined && boxes[to]?.[item]) return;
    if (from === undefined && left(table, boxes, item) === 0) {
      return void toast(`You have no ${PLURALS[item]} left. Take some from another box first.`);
    }
    place(boxes.map((box, i) => (i === to || i === from ? { ...box, [item]: i === to } : box)));
  }

  function drop(event: DragEvent, to: number) {
    const data = event.dataTransfer.getData(DRAGGED);
    if (!data || !isPlacing) return;
    const { item, from } = JSON.parse(data);
    put(item, to, from);
  }

  return (
    <ol className="game-boxes" aria-label="Boxes">
      {[...boxes.entries()].map(([at, box]) => {
        const isOpen = standing?.is_open[at] ?? false;
        const visitor = turn?.box === at ? turn.character : undefined;
        return (
          <li
            key={at}
            aria-label={`Box ${at + 1}${isOpen ? ", open" : ""}`}
            aria-current={visitor !== undefined}
            onDragOver={(event) => isPlacing && event.preventDefault()}
            onDrop={(event) => drop(event, at)}
          >
            <span className="game-box-number">{at + 1}</span>
            <Chest box={box} isOpen={isOpen} />
            {visitor !== undefined && (
              <span key={visitor} className="game-visitor">
                <Figure
                  personality={table.party[visitor]?.personality ?? 0}
                  isAlive={standing?.is_alive[visitor]}
                  size={44}
                />
              </span>
            )}
            <div className="game-slots">
              {ITEMS.map((item) => (
                <button
                  key={item}
                  type="button"
                  aria-label={`${ITEM_NAMES[item]} in box ${at + 1}`}
                  title={ITEM_NAMES[item]}
                  aria-pressed={box[item]}
                  disabled={!isPlacing}
                  draggable={isPlacing && box[item]}
                  onDragStart={dragging(item, at)}
                  onClick={() => (box[item] ? put(item, undefined, at) : put(item, at))}
                >
                  <Token item={item} />
                </button>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
