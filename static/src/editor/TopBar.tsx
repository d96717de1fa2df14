import { Check, CloudOff, Copy, Download, Ellipsis, FilePlus, Redo2, Undo2 } from "lucide-react";
import { api, downloadAddress } from "../connection/api";
import { edit } from "../connection/edits";
import { useConnection } from "../connection/socket";
import { goTo } from "../document/opening";
import { useAbout } from "../document/store";
import { LiveLinkButton } from "../live/LiveLinkButton";
import { PresentButton } from "../present/PresentButton";
import { IconButton } from "../ui/Button";
import { count } from "../ui/format";
import { InlineName } from "../ui/InlineName";
import { Logo } from "../ui/Logo";
import { Menu, MenuItem } from "../ui/Menu";
import { ThemeToggle } from "../ui/ThemeToggle";
import { ShortcutSheet } from "./ShortcutSheet";
import { PanelToggle } from "./SidePanel";
import { useShortcuts } from "./shortcuts";
import "./TopBar.css";

export function TopBar({ id }: { id: string }) {
  const name = useAbout()?.name ?? "";
  return (
    <header className="top-bar">
      <title>{`${name} · Hunchwork`}</title>
      <Logo />
      <span className="muted" aria-hidden>
        /
      </span>
      <h1>
        <InlineName
          label="Document name"
          value={name}
          onCommit={(text) => text.trim() && edit({ kind: "rename_document", name: text })}
        />
      </h1>
      <SaveStatus />
      <span className="top-bar-gap" />
      <LiveLinkButton id={id} />
      <PresentButton />
      <UndoButtons />
      <span className="top-bar-rule" />
      <PanelToggle side="left" />
      <PanelToggle side="right" />
      <ShortcutSheet />
      <ThemeToggle />
      <Menu trigger={<IconButton icon={Ellipsis} label="Document menu" />}>
        <MenuItem icon={Download} href={downloadAddress(id)} download>
          Download as .hunch.json
        </MenuItem>
        <MenuItem icon={Copy} onAction={() => goTo(api.create({ original: id }))}>
          Duplicate document
        </MenuItem>
        <MenuItem icon={FilePlus} onAction={() => goTo(api.create())}>
          New document
        </MenuItem>
      </Menu>
    </header>
  );
}

function SaveStatus() {
  const { status, unsaved, saveFailed } = useConnection();
  if (status === "offline" || saveFailed) {
    const waiting = unsaved > 0 ? `, ${count(unsaved, "edit")} waiting` : "";
    return (
      <span className="save-status" data-state="trouble" role="status">
        <CloudOff size={14} aria-hidden />
        {status === "offline" ? `Reconnecting${waiting}…` : "Last edit not saved"}
      </span>
    );
  }
  return (
    <span className="save-status" data-state={unsaved > 0 ? "saving" : "saved"}>
      <Check size={14} aria-hidden />
      {unsaved > 0 ? "Saving…" : "Saved"}
    </span>
  );
}

const undo = () => edit({ kind: "undo" });
const redo = () => edit({ kind: "redo" });

function UndoButtons() {
  const next = useConnection(({ undoable }) => undoable);
  useShortcuts([
    { keys: ["Mod+Z"], label: "Undo", group: "Document", run: undo },
    { keys: ["Mod+Shift+Z", "Mod+Y"], label: "Redo", group: "Document", run: redo },
  ]);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={`Undo ${next.undo ?? ""}`.trim()}
        shortcut="Mod+Z"
        isDisabled={!next.undo}
        onPress={undo}
      />
      <IconButton
        icon={Redo2}
        label={`Redo ${next.redo ?? ""}`.trim()}
        shortcut="Mod+Shift+Z"
        isDisabled={!next.redo}
        onPress={redo}
      />
    </>
  );
}
