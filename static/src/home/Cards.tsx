import { Copy, Download, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, downloadAddress } from "../connection/api";
import type { Card, Cover } from "../connection/protocol";
import { goTo, showError } from "../document/opening";
import { IconButton } from "../ui/Button";
import { InlineName } from "../ui/InlineName";
import { Menu, MenuItem } from "../ui/Menu";
import { toast } from "../ui/Toasts";
import { Sketch } from "./Sketch";
import "./Cards.css";

export function ExampleCard({ card: { id, cover } }: { card: Card }) {
  return (
    <li className="card">
      <Picture cover={cover} />
      <div className="card-text">
        <button
          type="button"
          className="card-link"
          onClick={() => goTo(api.create({ example: id }))}
        >
          {cover.name}
        </button>
        <p className="muted">{cover.description}</p>
      </div>
    </li>
  );
}

export function DocumentCard({ card, onChange }: { card: Card; onChange: () => unknown }) {
  const { id, cover } = card;
  const [isRenaming, setRenaming] = useState(false);
  const run = (work: Promise<unknown>) => work.then(onChange, showError);
  const offerUndo = () =>
    toast(`Deleted “${cover.name}”.`, {
      action: { label: "Undo", onPress: () => run(api.restore(id)) },
    });
  return (
    <li className="card">
      <Picture cover={cover} />
      <div className="card-text">
        {isRenaming ? (
          <InlineName
            label="Document name"
            value={cover.name}
            isEditing
            onEditingChange={setRenaming}
            onCommit={(name) => name.trim() && run(api.rename(id, name))}
          />
        ) : (
          <a className="card-link truncate" href={`/d/${id}`}>
            {cover.name}
          </a>
        )}
        <p className="muted">
          {cover.contents} · {ago(card.modified ?? 0)}
        </p>
      </div>
      <Menu
        trigger={
          <IconButton icon={Ellipsis} label={`Actions for ${cover.name}`} className="card-menu" />
        }
      >
        {/* The open menu would take the focus back from the name field. */}
        <MenuItem icon={Pencil} onAction={() => setTimeout(setRenaming, 0, true)}>
          Rename
        </MenuItem>
        <MenuItem icon={Copy} onAction={() => run(api.create({ original: id }))}>
          Duplicate
        </MenuItem>
        <MenuItem icon={Download} href={downloadAddress(id)} download>
          Download
        </MenuItem>
        <MenuItem icon={Trash2} danger onAction={() => run(api.delete(id).then(offerUndo))}>
          Delete
        </MenuItem>
      </Menu>
    </li>
  );
}

function Picture({ cover: { sketch, excerpt } }: { cover: Cover }) {
  if (excerpt.length === 0) return <Sketch sketch={sketch} />;
  return (
    <div className="sketch excerpt" aria-hidden>
      {excerpt.map((line, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a picture, in which nothing moves
        <div key={row}>
          {line.map((text, column) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: as above
            <span key={column} className="truncate">
              {text}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

const RELATIVE = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

function ago(seconds: number): string {
  const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
  if (minutes < 1) return "just now";
  if (minutes < 60) return RELATIVE.format(-minutes, "minute");
  if (minutes < 24 * 60) return RELATIVE.format(-Math.floor(minutes / 60), "hour");
  return new Date(seconds * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
}
