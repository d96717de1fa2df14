import { io } from "socket.io-client";
import { create } from "zustand";
import { applyPatch } from "../document/store";
import type { Join, Refusal, Reply, Undoable } from "./protocol";

const REPLY_TIMEOUT_MS = 30_000;

interface ConnectionState {
  status: "connecting" | "online" | "offline";
  /** Why the document cannot be shown, such as its having been deleted. */
  closed: Refusal | null;
  /** Edits that the server has not confirmed yet. */
  unsaved: number;
  /** The last edit was lost to the disk, not refused for what it was. */
  saveFailed: boolean;
  undoable: Undoable;
}

export const useConnection = create<ConnectionState>(() => ({
  status: "connecting",
  closed: null,
  unsaved: 0,
  saveFailed: false,
  undoable: { undo: null, redo: null },
}));

export const socket = io({
  autoConnect: false,
  transports: ["websocket"],
  reconnectionDelay: 250,
  reconnectionDelayMax: 1500,
});

/** An id for anything that the page creates. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Undo is kept per tab, under this id. */
export const tab = newId();

/** Sends one event. Rejects if the connection drops or no reply comes. */
export async function request(event: string, payload: string): Promise<Reply> {
  const reply: Reply = JSON.parse(
    await socket.timeout(REPLY_TIMEOUT_MS).emitWithAck(event, payload),
  );
  const known = useConnection.getState().undoable;
  const { undoable } = reply;
  if (undoable && (undoable.undo !== known.undo || undoable.redo !== known.redo)) {
    useConnection.setState({ undoable });
  }
  return reply;
}

export function isOnline(): boolean {
  return useConnection.getState().status === "online";
}

/** Runs `listener` each time the document has been joined, first or again. */
export function whenOnline(listener: () => void): void {
  useConnection.subscribe((now, before) => {
    if (now.status === "online" && before.status !== "online") listener();
  });
}

export function connect(document: string): void {
  const join: Join = { document, tab };
  const goOffline = () => useConnection.setState({ status: "offline" });
  socket.on("connect", () => {
    request("join", JSON.stringify(join)).then(
      ({ refusal }) => useConnection.setState(refusal ? { closed: refusal } : { status: "online" }),
      goOffline,
    );
  });
  socket.on("disconnect", goOffline);
  socket.on("connect_error", goOffline);
  socket.on("patch", (text: string) => {
    applyPatch(JSON.parse(text));
    if (useConnection.getState().closed) useConnection.setState({ closed: null });
  });
  socket.on("closed", (text: string) => useConnection.setState({ closed: JSON.parse(text) }));
  socket.connect();
}
