import { ArrowDownAZ, ArrowDownZA, ArrowLeft, ArrowRight, Plus, Trash2 } from "lucide-react";
import { edit } from "../connection/edits";
import type { SetColumn } from "../connection/protocol";
import { IconButton } from "../ui/Button";
import { SegmentedControl } from "../ui/SegmentedControl";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { ColumnFilter } from "./ColumnFilter";
import type { ColumnProps } from "./ColumnHeader";
import { filterColumn } from "./focus";
import "./ColumnSettings.css";

const KINDS = [
  { id: "category", label: "Categories" },
  { id: "number", label: "Numbers" },
] as const;
const ROLES = [
  { id: "attribute", label: "Attribute" },
  { id: "target", label: "Target" },
  { id: "ignored", label: "Ignored" },
] as const;

interface ColumnSettingsProps extends ColumnProps {
  onClose: () => void;
  onAdd: (index: number) => void;
}

export function ColumnSettings({ sheet, column, profile, onClose, onAdd }: ColumnSettingsProps) {
  const which = { sheet: sheet.id, column: column.id };
  const index = sheet.columns.indexOf(column);
  const set = (change: Partial<SetColumn>) => edit({ ...change, kind: "set_column", ...which });
  const move = (by: number) => edit({ kind: "move_column", ...which, index: index + by });
  function sort(descending: boolean) {
    onClose();
    void edit({ kind: "sort_rows", ...which, descending });
  }
  function reread(change: Partial<SetColumn>) {
    filterColumn(column.id, null);
    void set(change);
  }

  return (
    <>
      <div onKeyDownCapture={({ key }) => key === "Enter" && setTimeout(onClose)}>
        <TextField
          label="Column name"
          hideLabel
          autoFocus={matchMedia("(pointer: fine)").matches}
          onFocus={(event) => event.target.select()}
          value={column.name}
          onCommit={(name) => name.trim() && set({ name })}
        />
      </div>
      <SegmentedControl
        label="Role"
        options={ROLES}
        value={column.role}
        onChange={(role) => set({ role })}
      />
      {column.is_identifier && <p className="muted">Ignored because it only names the rows.</p>}
      <SegmentedControl
        label="Kind"
        options={KINDS}
        value={column.kind}
        onChange={(holds) => reread({ holds })}
      />
      {column.kind === "number" ? (
        <Switch
          isSelected={column.decimal_comma}
          onChange={(decimal_comma) => reread({ decimal_comma })}
        >
          Decimal comma, as in 0,5
        </Switch>
      ) : (
        <Switch
          isSelected={column.merges_spellings}
          onChange={(merges_spellings) => reread({ merges_spellings })}
        >
          Treat Yes and yes as the same
        </Switch>
      )}
      {profile && <ColumnFilter column={column} profile={profile} />}
      <div className="column-actions">
        <IconButton icon={ArrowDownAZ} label="Sort ascending" onPress={() => sort(false)} />
        <IconButton icon={ArrowDownZA} label="Sort descending" onPress={() => sort(true)} />
        <IconButton
          icon={ArrowLeft}
          label="Move left"
          isDisabled={index === 0}
          onPress={() => move(-1)}
        />
        <IconButton
          icon={ArrowRight}
          label="Move right"
          isDisabled={index === sheet.columns.length - 1}
          onPress={() => move(1)}
        />
        <IconButton icon={Plus} label="Insert a column after" onPress={() => onAdd(index + 1)} />
        <IconButton
          icon={Trash2}
          label="Delete column"
          isDisabled={sheet.columns.length === 1}
          onPress={() => {
            onClose();
            void edit({ kind: "delete_column", ...which });
          }}
        />
      </div>
    </>
  );
}
