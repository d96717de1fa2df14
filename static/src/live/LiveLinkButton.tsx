import { Copy, Radio } from "lucide-react";
import { useEffect, useState } from "react";
import { api } from "../connection/api";
import { showError } from "../document/opening";
import { inOrder, useDocument } from "../document/store";
import { Button, IconButton } from "../ui/Button";
import { copyText } from "../ui/copyText";
import { Popover } from "../ui/Popover";
import { toast } from "../ui/Toasts";
import { CharacterPicker } from "./LiveBar";
import { useLive } from "./sightings";
import "./Live.css";

export function LiveLinkButton({ id }: { id: string }) {
  const trigger = (
    <Button variant="quiet" icon={Radio}>
      Live link
    </Button>
  );
  return (
    <Popover trigger={trigger} label="Live link" placement="bottom end">
      <Details id={id} />
    </Popover>
  );
}

/** A request that works on this document, quoted so that no name can break out into the shell. */
function firstRequest(address: string, key: string): string {
  const node = inOrder(useDocument.getState().nodes).at(-1);
  const observe = node ? { [node.name]: node.states[0]?.name } : {};
  const body = JSON.stringify({ character: "hero", observe }).replaceAll("'", "\\u0027");
  return `curl ${address}/decide \\\n  -H "Authorization: Bearer ${key}" \\\n  -d '${body}'`;
}

function Details({ id }: { id: string }) {
  const [key, setKey] = useState("");
  const hasCharacters = useLive(({ characters }) => characters.size > 0);
  useEffect(() => void api.liveKey(id).then(setKey, showError), [id]);
  const address = `${location.origin}/api/live/${id}`;
  return (
    <div className="live-details">
      <p>
        A running game can ask this document for beliefs and actions, and add examples to it. Your
        own observations and undo are left alone.
      </p>
      <Copyable label="Address" text={address} />
      <Copyable label="Key, for this document only" text={key} />
      <Copyable label="Try it from a terminal" text={firstRequest(address, key)} />
      {hasCharacters ? <CharacterPicker /> : <p className="muted">No game has called yet.</p>}
    </div>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  async function copy() {
    toast((await copyText(Promise.resolve(text))) ? "Copied." : "Select the text and copy it.");
  }
  return (
    <figure aria-label={label}>
      <figcaption className="muted">{label}</figcaption>
      <code>{text}</code>
      <IconButton icon={Copy} size="small" label={`Copy: ${label}`} onPress={copy} />
    </figure>
  );
}
