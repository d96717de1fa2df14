import {
  ArrowDown,
  ArrowUp,
  BetweenHorizontalEnd,
  BetweenHorizontalStart,
  CopyPlus,
  Trash2,
} from "lucide-react";
import { type Action, edit } from "../connection/edits";
import type { Range } from "../grid/selection";
import type { MenuCommand } from "../ui/CommandMenu";
import { count } from "../ui/format";
import type { Rows } from "./useRows";

/** What can be done to the selected rows. `follow` moves the selection along with them. */
export function rowCommands(
  sheet: string,
  rows: Rows,
  range: Range,
  follow: (by: number) => void,
): MenuCommand[][] {
  const { top } = range;
  const bottom = Math.min(range.bottom, rows.count - 1);
  const these = bottom === top ? "row" : count(bottom - top + 1, "row");

  function command(
    label: string,
    icon: MenuCommand["icon"],
    action: (ids: number[]) => Action,
    isEnabled = true,
  ) {
    const run = () => rows.withIds(top, bottom, (ids) => edit(action(ids)));
    return { label, icon, run, isDisabled: !isEnabled || bottom < top };
  }
  function insert(side: "above" | "below", copies = false) {
    return (ids: number[]): Action => ({ kind: "insert_rows", sheet, rows: ids, side, copies });
  }
  function move(by: number) {
    return (ids: number[]): Action => {
      follow(by);
      return { kind: "move_rows", sheet, rows: ids, by };
    };
  }

  // A filter would hide a blank row, and the rows that one moves past.
  const isWhole = !rows.isFiltered;
  const remove = command(`Delete ${these}`, Trash2, (ids) => ({
    kind: "delete_rows",
    sheet,
    rows: ids,
  }));
  return [
    [
      command(`Insert ${these} above`, BetweenHorizontalStart, insert("above"), isWhole),
      command(`Insert ${these} below`, BetweenHorizontalEnd, insert("below"), isWhole),
      command(`Duplicate ${these}`, CopyPlus, insert("below", true)),
    ],
    [
      {
        ...command(`Move ${these} up`, ArrowUp, move(-1), isWhole && top > 0),
        keys: ["Alt+ArrowUp"],
      },
      {
        ...command(`Move ${these} down`, ArrowDown, move(1), isWhole && bottom < rows.count - 1),
        keys: ["Alt+ArrowDown"],
      },
    ],
    [{ ...remove, keys: ["Mod+Delete"], danger: true }],
  ];
}
