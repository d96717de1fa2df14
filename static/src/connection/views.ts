import { useEffect, useMemo, useRef } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useDocument } from "../document/store";
import type { Answer, Refusal, Results, Sent } from "./protocol";
import { isOnline, request, socket, whenOnline } from "./socket";

export type View = Sent["view"];
export type ResultOf<V extends View> = Results[V["kind"]];

export interface ViewState<R> {
  /** Null until the first answer, and while the view is refused. */
  result: R | null;
  refusal: Refusal | null;
  /** False before the first answer, and while `result` is only a preview. */
  done: boolean;
}

type Held<R> = ViewState<R> & { revision: number };

interface Watch {
  store: StoreApi<Held<unknown>>;
  users: number;
}

const NOTHING: Held<never> = { result: null, refusal: null, done: false, revision: -1 };
const idle = createStore<Held<unknown>>(() => NOTHING);
const watches = new Map<string, Watch>();

function watchOf(key: string): Watch {
  const watch = watches.get(key) ?? { store: createStore<Held<unknown>>(() => NOTHING), users: 0 };
  watches.set(key, watch);
  return watch;
}

async function subscribe(key: string, { store }: Watch): Promise<void> {
  const reply = await request("watch", key).catch(() => null);
  if (reply?.refusal) store.setState({ refusal: reply.refusal, done: true, revision: Infinity });
}

/** Keeps the server pushing a view until the returned function is called. */
function hold(key: string, watch: Watch): () => void {
  watches.set(key, watch);
  if (watch.users++ === 0 && isOnline()) void subscribe(key, watch);
  return () => {
    // A moment later, so that a component that replaces this one keeps the same watch.
    queueMicrotask(() => {
      if (--watch.users > 0) return;
      watches.delete(key);
      if (isOnline()) socket.emit("unwatch", key);
    });
  };
}

socket.on("answer", (text: string) => {
  const { key, ...answer }: Answer = JSON.parse(text);
  const unchanged = answer.result === null && answer.refusal === null;
  watches.get(key)?.store.setState(unchanged ? { revision: answer.revision } : answer);
});

whenOnline(() => {
  for (const [key, watch] of watches) if (watch.users > 0) void subscribe(key, watch);
});

/** A view's own store, for components that subscribe to a part of a large answer. */
export function useViewStore<V extends View>(view: V | null): StoreApi<Held<ResultOf<V>>> {
  const key = view && JSON.stringify(view);
  const watch = useMemo(() => (key ? watchOf(key) : null), [key]);
  useEffect(() => (key && watch ? hold(key, watch) : undefined), [key, watch]);
  return (watch?.store ?? idle) as StoreApi<Held<ResultOf<V>>>;
}

/**
 * The live answer to a view; null watches nothing. With `keepPrevious`, a change of view shows
 * the old answer until the new one arrives, instead of flashing empty.
 */
export function useView<V extends View>(
  view: V | null,
  { keepPrevious = false } = {},
): ViewState<ResultOf<V>> {
  const state = useStore(
    useViewStore(view),
    useShallow(({ result, refusal, done }) => ({ result, refusal, done })),
  );
  const shown = useRef(state);
  if (!keepPrevious || !view || state.result || state.refusal) shown.current = state;
  return shown.current;
}

/** Whether the server is still working on this view's answer for the current document. */
export function useIsStale(view: View | null): boolean {
  const revision = useDocument((document) => document.revision);
  return useStore(useViewStore(view), (held) => held.revision < revision || !held.done) && !!view;
}

/** One answer, for the document as it is now. Rejects with the refusal's message. */
export function ask<V extends View>(view: V): Promise<ResultOf<V>> {
  const key = JSON.stringify(view);
  const watch = watchOf(key);
  const release = hold(key, watch);
  const wanted = useDocument.getState().revision;
  return new Promise((resolve, reject) => {
    const stop = watch.store.subscribe(check);
    function check({ result, refusal, done, revision }: Held<unknown>) {
      if (!done || revision < wanted) return;
      stop();
      release();
      if (refusal) reject(new Error(refusal.message));
      else resolve(result as ResultOf<V>);
    }
    check(watch.store.getState());
  });
}
