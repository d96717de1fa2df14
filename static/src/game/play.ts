import { create } from "zustand";
import { edit } from "../connection/edits";
import type { GameBox, GameStanding, GameTurn } from "../connection/protocol";
import { newId } from "../connection/socket";
import { ask } from "../connection/views";
import { toast } from "../ui/Toasts";

export type Item = keyof GameBox;
export const ITEMS: Item[] = ["gold", "trap", "locked"];
export const ITEM_NAMES = { gold: "Gold", trap: "Trap", locked: "Lock" };
export const EMPTY: GameBox = { gold: false, trap: false, locked: false };

const DECIDING_MS = 750;
const PAUSE_MS = 850;

interface Play {
  /** The round's number, from which its routes and coin tosses follow. */
  seed: number;
  deals: number;
  /** Empty until something is placed. */
  boxes: GameBox[];
  /** The round's undo step. Null while the boxes are being filled. */
  gesture: string | null;
  turns: GameTurn[];
  /** A visit that is on show, and has yet to take effect. */
  deciding: GameTurn | null;
  isBusy: boolean;
  isPlaying: boolean;
  finished: GameStanding[];
}

const NEW_ROUND = { gesture: null, turns: [], deciding: null, isBusy: false, isPlaying: false };

/** Kept outside the screen, so that a round survives a look at the network or the tree. */
export const usePlay = create<Play>(() => ({
  seed: 1,
  deals: 0,
  boxes: [],
  finished: [],
  ...NEW_ROUND,
}));

let isSkipping = false;

const { getState: now, setState: set } = usePlay;
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const complain = (error: Error) => void toast(error.message, { tone: "danger" });

export const place = (boxes: GameBox[]) => set({ boxes });
export const pause = () => set({ isPlaying: false });
export const rematch = () => set({ ...NEW_ROUND, seed: now().seed + 1 });

export async function dealForMe(): Promise<void> {
  set({ deals: now().deals + 1 });
  await ask({ kind: "game_deal", seed: now().deals }).then(({ boxes }) => place(boxes), complain);
}

/** One visit. `pace` is how long the character is seen thinking. */
async function visit(tree: string, pace: number): Promise<boolean> {
  const { seed, boxes, turns, gesture } = now();
  const choices = turns.map(({ opens }) => opens);
  const turn = await ask({ kind: "game_turn", tree, seed, boxes, choices }).catch(complain);
  if (!turn || !gesture || now().gesture !== gesture) return false;
  set({ deciding: turn });
  await wait(pace);
  if (now().gesture !== gesture) return false;
  const box = boxes[turn.box];
  const refusal = turn.opens && box && (await edit({ kind: "remember_box", box }, { gesture }));
  if (refusal || now().gesture !== gesture) return false;
  const finished = turn.after.ending ? [...now().finished, turn.after] : now().finished;
  set({ deciding: null, turns: [...turns, turn], finished });
  return !turn.after.ending;
}

/** Plays one visit, or goes on until the round ends or is paused. */
export async function advance(tree: string, how: "step" | "play" | "skip"): Promise<void> {
  const gesture = now().gesture ?? newId();
  const wasBusy = now().isBusy;
  set({ gesture, isBusy: true, isPlaying: how !== "step" });
  isSkipping = how === "skip";
  if (wasBusy) return;
  const goesOn = () => now().isPlaying && now().gesture === gesture;
  while ((await visit(tree, isSkipping ? 0 : DECIDING_MS)) && goesOn()) {
    await wait(isSkipping ? 0 : PAUSE_MS);
    if (!goesOn()) break;
  }
  if (now().gesture === gesture) set({ isBusy: false, isPlaying: false, deciding: null });
}
