import { ChevronDown, EyeOff, Hash, ListFilter, Target } from "lucide-react";
import { Button, Dialog, DialogTrigger, Popover } from "react-aria-components";
import { create } from "zustand";
import { edit } from "../connection/edits";
import type { ColumnProfile, Sheet, SheetColumn } from "../connection/protocol";
import { newId } from "../connection/socket";
import { ColumnSettings } from "./ColumnSettings";
import { useTableFocus } from "./focus";

/** The column whose settings are open. */
export const useOpenColumn = create<{ id: string | null }>(() => ({ id: null }));

/** Adds a column, by default before a target that comes last, and opens it to be named. */
export async function addColumn({ id, columns }: Sheet, at?: number): Promise<void> {
  const index = at ?? columns.length - Number(columns.at(-1)?.role === "target");
  const column = newId();
  if (await edit({ kind: "add_column", sheet: id, column, index })) return;
  useOpenColumn.setState({ id: column });
}

export interface ColumnProps {
  sheet: Sheet;
  column: SheetColumn;
  profile?: ColumnProfile;
}

export function ColumnHeader(props: ColumnProps) {
  const { id, name, role, kind } = props.column;
  const isOpen = useOpenColumn((open) => open.id === id);
  const isFiltered = useTableFocus(({ filters }) => filters.has(id));
  const Icon = { target: Target, ignored: EyeOff, attribute: kind === "number" && Hash }[role];
  const Mark = isFiltered ? ListFilter : ChevronDown;
  const setOpen = (opens: boolean) => useOpenColumn.setState({ id: opens ? id : null });
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        className="column-header"
        aria-label={`${name}: ${kind}, ${role}`}
        data-role={role}
        data-filtered={isFiltered || undefined}
      >
        {Icon && <Icon size={13} aria-hidden />}
        <span className="truncate">{name}</span>
        <Mark className="column-header-mark" size={12} aria-hidden />
      </Button>
      <Popover className="popover" placement="bottom start" offset={2}>
        <Dialog className="column-settings" aria-label={`Column ${name}`}>
          <ColumnSettings
            {...props}
            onClose={() => setOpen(false)}
            onAdd={(at) => addColumn(props.sheet, at)}
          />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
