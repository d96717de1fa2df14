import { createContext, use, useEffect, useState } from "react";
import { type StoreApi, useStore } from "zustand";
import type { Beliefs } from "../connection/protocol";
import { useConnection } from "../connection/socket";
import { useIsStale, type ViewState } from "../connection/views";

export const BELIEFS = { kind: "beliefs" } as const;
const PATIENCE_MS = 200;

type Answer = ViewState<Beliefs>;
type Store = Pick<StoreApi<Answer>, "getState" | "getInitialState" | "subscribe">;

/** The screen watches the view once, and its thousands of rows share that store. */
export const BeliefsContext = createContext<Store | null>(null);

export function useBeliefs<T>(part: (answer: Answer) => T): T {
  return useStore(use(BeliefsContext) as Store, part);
}

/** Whether the node's evidence is part of an impossible combination. */
export function useIsConflicting(id: string): boolean {
  return useBeliefs(({ refusal }) => refusal?.kind === "impossible" && refusal.ids.includes(id));
}

/** Why the bars on show may not be those of the document, once that has lasted a moment. */
export function useDelay(): "offline" | "late" | undefined {
  const isOffline = useConnection(({ status }) => status === "offline");
  const isStale = useIsStale(BELIEFS);
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    if (!isStale) return setLate(false);
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isStale]);
  if (isOffline) return "offline";
  return isStale && isLate ? "late" : undefined;
}
