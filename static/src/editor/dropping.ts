import { api } from "../connection/api";
import { tab, useConnection } from "../connection/socket";
import { documentId, goTo, showError, useRemarks } from "../document/opening";
import { toast } from "../ui/Toasts";
import { showSheet } from "./screens";

const SLOW_BYTES = 2_000_000;

/** Adds a table to this document, or to its empty table `into`. Any other file opens on its own. */
export async function importFile(file: File, into?: string): Promise<void> {
  if (file.size > SLOW_BYTES) toast(`Reading ${file.name}…`);
  const created = await api.dropFile(documentId ?? "", file, { tab, ...(into && { sheet: into }) });
  const { sheet, undoable, remarks } = created;
  if (!sheet || !undoable) return goTo(Promise.resolve(created));
  useConnection.setState({ undoable });
  useRemarks.setState({ remarks });
  showSheet(sheet);
}

export async function dropFiles(files: File[]): Promise<void> {
  for (const file of files) await importFile(file).catch(showError);
}
