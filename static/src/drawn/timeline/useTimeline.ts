import { useEffect } from "react";
import { create } from "zustand";
import { MAX_CHARACTERS, type TickTurn } from "../../connection/protocol";
import { useConnection } from "../../connection/socket";
import { ask } from "../../connection/views";
import { inOrder, useDocument } from "../../document/store";
import { useRun } from "../../mind/run";
import { toast } from "../../ui/Toasts";

export const MAX_TICKS = 500;
const TICK_MS = 500;

export interface Row {
  /** Unless one is chosen, the characters take the personalities in turn. */
  personality?: string;
  /** By tick. A character who joined late has none for the ticks before. */
  turns: readonly (TickTurn | undefined)[];
}

interface Timeline {
  rows: readonly Row[];
  ticks: number;
  isPlaying: boolean;
  /** The row whose path is lit as ticks go by. */
  followed: number;
  /** Counts resets, so that a tick asked for before one is dropped. */
  run: number;
}

export const useTimeline = create<Timeline>(() => ({
  rows: [{ turns: [] }, { turns: [] }, { turns: [] }],
  ticks: 0,
  isPlaying: false,
  followed: 0,
  run: 0,
}));

export function personalityOf({ personality }: Row, place: number): string | null {
  const { personalities } = useDocument.getState();
  if (personality && personalities.has(personality)) return personality;
  return inOrder(personalities)[place % personalities.size]?.id ?? null;
}

export function setPersonality(place: number, personality: string): void {
  useTimeline.setState(({ rows }) => ({
    rows: rows.map((row, i) => (i === place ? { ...row, personality } : row)),
  }));
}

export const CAST_SIZES = Array.from({ length: MAX_CHARACTERS }, (_, i) => i + 1);

export function setCastSize(length: number): void {
  useTimeline.setState(({ rows, followed }) => ({
    rows: Array.from({ length }, (_, i) => rows[i] ?? { turns: [] }),
    followed: followed < length ? followed : 0,
  }));
}

export function showNow(): void {
  if (useRun.getState().shown) useRun.setState({ shown: null });
}

export function showTurn(place: number, turn: TickTurn): void {
  useTimeline.setState({ followed: place, isPlaying: false });
  useRun.setState({ shown: turn.path });
}

export function setPlaying(isPlaying: boolean): void {
  useTimeline.setState({ isPlaying });
}

export function reset(): void {
  showNow();
  useTimeline.setState(({ rows, run }) => ({
    rows: rows.map((row) => ({ ...row, turns: [] })),
    ticks: 0,
    isPlaying: false,
    run: run + 1,
  }));
}

/** So that a control changed just before a tick counts in it. */
function editsLanded(): Promise<void> {
  return new Promise((resolve) => {
    const stop = useConnection.subscribe(check);
    function check() {
      if (useConnection.getState().unsaved > 0) return;
      stop();
      resolve();
    }
    check();
  });
}

async function runTick(tree: string, run: number): Promise<void> {
  await editsLanded();
  const { rows, ticks: tick, run: current } = useTimeline.getState();
  if (current !== run) return;
  if (tick >= MAX_TICKS) return setPlaying(false);
  const characters = rows.map((row, place) => ({
    personality: personalityOf(row, place),
    memory: row.turns[tick - 1]?.memory ?? {},
  }));
  const { seed } = useRun.getState();
  const { turns } = await ask({ kind: "tick", tree, seed, tick, characters });
  const now = useTimeline.getState();
  if (now.run !== run) return;
  useTimeline.setState({
    ticks: tick + 1,
    rows: now.rows.map((row, place) => ({
      ...row,
      turns: Array.from({ length: tick + 1 }, (_, i) => (i < tick ? row.turns[i] : turns[place])),
    })),
  });
  useRun.setState({ shown: turns[now.followed]?.path ?? null });
}

let lastTick = Promise.resolve();

/** Ticks wait for one another, so each of several quick presses counts. */
export function step(tree: string): Promise<void> {
  const { run } = useTimeline.getState();
  lastTick = lastTick
    .then(() => runTick(tree, run))
    .catch((error: Error) => {
      setPlaying(false);
      toast(error.message, { tone: "danger" });
    });
  return lastTick;
}

/** Keeps one run going for as long as a tree is on screen with the same seed. */
export function useRunning(tree: string): void {
  const isPlaying = useTimeline((timeline) => timeline.isPlaying);
  useEffect(() => {
    const stops = [
      reset,
      useRun.subscribe((now, before) => now.seed !== before.seed && reset()),
      // Whoever changes a control wants to see what it does, rather than an earlier tick.
      useDocument.subscribe(() => useTimeline.getState().isPlaying || showNow()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  useEffect(() => {
    if (!isPlaying) return;
    let isStopped = false;
    async function play() {
      while (!isStopped) {
        await Promise.all([step(tree), new Promise((wake) => setTimeout(wake, TICK_MS))]);
      }
    }
    void play();
    return () => {
      isStopped = true;
    };
  }, [isPlaying, tree]);
}
