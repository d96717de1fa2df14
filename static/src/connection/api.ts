import type { Created, Home, NewDocument } from "./protocol";

/** Rejects with a message that is fit to show. */
async function call(method: string, path: string, body?: BodyInit): Promise<Response> {
  const response = await fetch(`/api${path}`, { method, body }).catch(() => {
    throw new Error("Hunchwork is not answering. Is it still running?");
  });
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type") === "application/json";
  throw new Error(isJson ? (await response.json()).message : await response.text());
}

export const api = {
  home: async (): Promise<Home> => (await call("GET", "/home")).json(),
  create: async (wanted: NewDocument = {}): Promise<Created> =>
    (await call("POST", "/documents", JSON.stringify(wanted))).json(),
  openFile: async (file: File): Promise<Created> =>
    (await call("POST", `/files?name=${encodeURIComponent(file.name)}`, file)).json(),
  dropFile: async (
    id: string,
    file: File,
    query: { tab: string; sheet?: string },
  ): Promise<Created> => {
    const search = new URLSearchParams({ name: file.name, ...query });
    return (await call("POST", `/documents/${id}/files?${search}`, file)).json();
  },
  liveKey: async (id: string): Promise<string> =>
    (await (await call("GET", `/documents/${id}/key`)).json()).key,
  rename: (id: string, name: string) => call("PATCH", `/documents/${id}`, JSON.stringify({ name })),
  delete: (id: string) => call("DELETE", `/documents/${id}`),
  restore: (id: string) => call("POST", `/documents/${id}/restore`),
};

export function downloadAddress(id: string): string {
  return `/api/documents/${id}/file`;
}

export function csvAddress(id: string, sheet: string): string {
  return `/api/documents/${id}/tables/${sheet}/file`;
}
