import { Dices } from "lucide-react";
import { useDocument } from "../document/store";
import { show, useScreen } from "../editor/screens";
import { Button } from "../ui/Button";
import "./PlayEntry.css";

const NEEDED = ["Trap", "Gold", "Locked"];

/** Offered by any document that has the makings of the box game. */
export function PlayEntry() {
  const isCurrent = useScreen().kind === "game";
  const canPlay = useDocument(
    ({ nodes, trees }) =>
      trees.size > 0 &&
      [...nodes.values()].filter(({ name }) => NEEDED.includes(name)).length === NEEDED.length,
  );
  if (!canPlay && !isCurrent) return null;
  return (
    <Button
      variant="primary"
      className="play-entry"
      icon={Dices}
      aria-current={isCurrent}
      onPress={() => show({ kind: "game" })}
    >
      Play the game
    </Button>
  );
}
