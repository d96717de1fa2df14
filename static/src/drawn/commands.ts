import { Ampersand, Flag, Split } from "lucide-react";
import { shapeIdAt } from "../canvas/Canvas";
import { command } from "../canvas/commands";
import type { Command } from "../canvas/types";
import { edit } from "../connection/edits";
import { useEditor } from "../editor/state";
import { type Card, cardOf } from "./cards";
import { combine } from "./editing";

export function stepCommands(step: string, card: Card | undefined) {
  const isTwoWay = card?.ports.map(({ key }) => key).join() === "yes,no";
  const start = () => edit({ kind: "start_at", step });
  return {
    and: command("And…", Ampersand, ["&"], () => combine(step, "and"), isTwoWay),
    or: command("Or…", Split, ["O"], () => combine(step, "or"), isTwoWay),
    start: command("Start here", Flag, ["S"], start, !!card && !card.isRoot),
  };
}

export function commandsFor(element: Element): Command[][] {
  const id = shapeIdAt(element);
  if (!id || useEditor.getState().selection.length > 1) return [];
  return [Object.values(stepCommands(id, cardOf(id)))];
}
