import { create } from "zustand";
import { api } from "../connection/api";
import type { Created } from "../connection/protocol";
import { toast } from "../ui/Toasts";

const REMARKS = "hunchwork-remarks";

/** The id in the address, or null on the home page. */
export const documentId = /^\/d\/([^/]+)/.exec(location.pathname)?.[1] ?? null;

export function showError(error: Error): void {
  toast(error.message, { tone: "danger" });
}

/** Goes to a document once it has been made, or says why it could not be. */
export function goTo(making: Promise<Created>): Promise<void> {
  return making.then(({ id, remarks }) => {
    sessionStorage.setItem(REMARKS, JSON.stringify(remarks));
    location.assign(`/d/${id}`);
  }, showError);
}

/** Opens one file in the editor. Several become documents on the home page. */
export async function openFiles(files: File[]): Promise<void> {
  const [only] = files;
  if (only && files.length === 1) return goTo(api.openFile(only));
  for (const file of files) {
    await api.openFile(file).then(({ remarks }) => {
      toast([`${file.name} is now in your documents.`, ...remarks].join(" "));
    }, showError);
  }
}

/** Pasted text, as the file that it would be if it were saved. */
export function pastedTable(text: string): File {
  return new File([text], "Pasted table.csv");
}

/** What opening a file left out or assumed. It is shown once. */
export const useRemarks = create(() => {
  const remarks: string[] = JSON.parse(sessionStorage.getItem(REMARKS) ?? "[]");
  sessionStorage.removeItem(REMARKS);
  return { remarks };
});
