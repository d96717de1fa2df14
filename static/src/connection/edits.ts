import { toast } from "../ui/Toasts";
import { MAX_MESSAGE_BYTES, type Refusal, type Sent } from "./protocol";
import { isOnline, newId, request, useConnection, whenOnline } from "./socket";

export type Action = Sent["action"];

export interface EditOptions {
  /** Edits in a row that share a gesture (from `newId`) are one undo step. */
  gesture?: string;
  /** A newer edit of the same gesture makes this one pointless, as during a drag. */
  replaceable?: boolean;
  /** The caller shows a refusal itself, so no toast is needed. */
  quiet?: boolean;
}

interface Waiting extends EditOptions {
  payload: string;
  resolve: (refusal: Refusal | null) => void;
}

/** One edit is in flight at a time, and stays first in line until the server has replied. */
const queue: Waiting[] = [];
let sending = false;

/**
 * Sends an edit, after any still waiting, and again after a dropped connection.
 * Resolves to null once it is saved and its patch is in the document store, or to the refusal.
 */
export function edit(action: Action, options: EditOptions = {}): Promise<Refusal | null> {
  return new Promise((resolve) => {
    const payload = JSON.stringify({ id: newId(), gesture: options.gesture, action });
    const waiting = { ...options, payload, resolve };
    // The socket escapes the payload once more, and drops the connection if that is too long.
    if (new Blob([JSON.stringify(payload)]).size > MAX_MESSAGE_BYTES - 100) {
      const message = `That is more than ${MAX_MESSAGE_BYTES >> 20} MB. Open it as a file instead.`;
      return settle(waiting, { message, kind: "limit", ids: [], row: null });
    }
    const last = queue.length > 1 ? queue.at(-1) : undefined;
    if (last?.replaceable && last.gesture === options.gesture) queue.pop()?.resolve(null);
    queue.push(waiting);
    useConnection.setState({ unsaved: queue.length });
    void sendWaiting();
  });
}

/** For callers that show a refusal in place, such as a grid: rejects with its message. */
export async function editOrThrow(action: Action, options: EditOptions = {}): Promise<void> {
  const refusal = await edit(action, { ...options, quiet: true });
  if (refusal) throw new Error(refusal.message);
}

function settle(waiting: Waiting, refusal: Refusal | null): void {
  if (refusal && !waiting.quiet) toast(refusal.message, { tone: "danger" });
  waiting.resolve(refusal);
}

async function sendWaiting(): Promise<void> {
  if (sending) return;
  sending = true;
  for (let next = queue[0]; next && isOnline(); next = queue[0]) {
    const reply = await request("edit", next.payload).catch(() => null);
    if (!reply) continue; // The edit's id makes sending it again harmless.
    queue.shift();
    const saveFailed = reply.refusal?.kind === "storage";
    useConnection.setState({ unsaved: queue.length, saveFailed });
    settle(next, reply.refusal);
  }
  sending = false;
}

whenOnline(sendWaiting);

window.addEventListener("beforeunload", (event) => {
  // Fields commit when they lose the focus, which closing or reloading the tab does not make them do.
  document.querySelector<HTMLElement>("input:focus, textarea:focus")?.blur();
  if (queue.length > 0) event.preventDefault();
});
