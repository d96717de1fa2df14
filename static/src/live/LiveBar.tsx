import { ArrowRight, Radio, X } from "lucide-react";
import { memo } from "react";
import { useShallow } from "zustand/react/shallow";
import { showTree, useScreen } from "../editor/screens";
import { Button, IconButton } from "../ui/Button";
import { Select } from "../ui/Select";
import { follow, useFollowed, useLive } from "./sightings";
import "./Live.css";

/** What the followed character of a running game knows and does. */
export function LiveBar() {
  const sighting = useFollowed();
  const screen = useScreen();
  if (!sighting) return null;
  const { facts, bands, path, tree, personality, tick } = sighting;
  return (
    <section className="live-bar" aria-label="Live character">
      <Radio size={16} aria-hidden />
      <CharacterPicker />
      <span className="muted tabular">
        {[personality, `tick ${tick + 1}`].filter(Boolean).join(", ")}
      </span>
      <ul aria-label="What it knows">
        {facts.length === 0 && <li className="muted">Nothing observed</li>}
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
        {Object.entries(bands).map(([scale, term]) => (
          <li key={scale} data-band>{`${scale} is ${term}`}</li>
        ))}
      </ul>
      {path && (
        <strong title={path.words.join(" → ")}>
          <ArrowRight size={14} aria-hidden /> {path.action}
        </strong>
      )}
      {tree && screen.id !== tree && (
        <Button size="small" onPress={() => showTree(tree)}>
          Show its path
        </Button>
      )}
      <IconButton icon={X} size="small" label="Stop following" onPress={() => follow(null)} />
    </section>
  );
}

export const CharacterPicker = memo(function CharacterPicker() {
  const names = useLive(useShallow(({ characters }) => [...characters.keys()]));
  const followed = useLive((live) => live.followed);
  return (
    <Select
      label="Character to follow"
      hideLabel
      placeholder="Follow a character…"
      options={names.map((name) => ({ id: name, label: name }))}
      value={followed}
      onChange={follow}
    />
  );
});
