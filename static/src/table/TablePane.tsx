import {
  Columns2,
  Download,
  Ellipsis,
  FolderOpen,
  Plus,
  Rows2,
  Search,
  Trash2,
  Waypoints,
} from "lucide-react";
import { type ClipboardEvent, useRef, useState } from "react";
import { FileTrigger } from "react-aria-components";
import { csvAddress } from "../connection/api";
import { edit } from "../connection/edits";
import type { Sheet } from "../connection/protocol";
import { useView } from "../connection/views";
import { documentId, pastedTable, showError } from "../document/opening";
import { useDocument } from "../document/store";
import { importFile } from "../editor/dropping";
import { showNetwork } from "../editor/screens";
import { useShortcuts } from "../editor/shortcuts";
import type { Range } from "../grid/selection";
import { GRID_SHORTCUTS } from "../grid/shortcuts";
import type { GridHandle } from "../grid/types";
import { showTab } from "../network/NetworkPanel";
import { Button, IconButton } from "../ui/Button";
import { CommandItems, CommandMenu } from "../ui/CommandMenu";
import { count } from "../ui/format";
import { InlineName } from "../ui/InlineName";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu";
import { toast } from "../ui/Toasts";
import { addColumn } from "./ColumnHeader";
import { ExampleGrid } from "./ExampleGrid";
import { useTableFocus } from "./focus";
import { Notices } from "./Notices";
import { rowCommands } from "./rowCommands";
import { useRows } from "./useRows";
import "./TablePane.css";

interface LayoutProps {
  isBeside: boolean;
  onTurn: () => void;
}

export function TablePane({ id, ...layout }: LayoutProps & { id: string }) {
  const sheet = useDocument(({ sheets }) => sheets.get(id));
  return sheet && <Pane sheet={sheet} {...layout} />;
}

function Pane({ sheet, ...layout }: LayoutProps & { sheet: Sheet }) {
  const grid = useRef<GridHandle>(null);
  const rows = useRows(sheet);
  const total = useDocument((document) => document.rows.get(sheet.id)?.count ?? 0);
  const profile = useView({ kind: "sheet_profile", sheet: sheet.id }).result?.columns;
  const contradictions = useView(
    { kind: "contradictions", sheet: sheet.id, rows: rows.loaded?.ids ?? [] },
    { keepPrevious: true },
  ).result;
  const [range, setRange] = useState<Range>({ top: 0, bottom: 0, left: 1, right: 1 });
  const [menu, setMenu] = useState<{ x: number; y: number } | null>(null);
  const commands = rowCommands(sheet.id, rows, range, (by) =>
    grid.current?.selectRange({ ...range, top: range.top + by, bottom: range.bottom + by }),
  );
  const keyed = commands.flat().flatMap(({ keys, label, run, isDisabled }) => {
    const when = ({ target }: Event) => !isDisabled && !!(target as Element).closest(".grid");
    return keys ? { group: "Tables", keys, label, run, when } : [];
  });
  useShortcuts([...GRID_SHORTCUTS, ...keyed]);

  /** Into an empty table, several lines are a whole table with its header, as a file would be. */
  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData("text/plain");
    const isForGrid = (event.target as Element).closest(".grid-input");
    if (total > 0 || !isForGrid || !/[\t,;].*[\r\n]./s.test(text.trim())) return;
    event.preventDefault();
    event.stopPropagation();
    importFile(pastedTable(text), sheet.id).catch(showError);
  }

  return (
    <section className="table-pane" aria-label="Example table" onPasteCapture={onPaste}>
      <header>
        <h2>
          <InlineName
            label="Table name"
            value={sheet.name}
            onCommit={(name) =>
              name.trim() && edit({ kind: "rename_sheet", sheet: sheet.id, name })
            }
          />
        </h2>
        <span className="muted truncate table-pane-count" role="status">
          {total === 0
            ? "Type examples below, or paste a table with its header"
            : `${rows.isFiltered ? `${rows.count.toLocaleString("en")} of ` : ""}${count(total, "row")}`}
        </span>
        {total === 0 ? <OpenFile sheet={sheet.id} /> : <SearchBox />}
        <Menu
          trigger={
            <Button variant="quiet" size="small" isDisabled={range.top >= rows.count}>
              Rows
            </Button>
          }
        >
          <CommandItems groups={commands} />
        </Menu>
        <Button
          variant="quiet"
          size="small"
          icon={Plus}
          aria-label="Add a column"
          onPress={() => addColumn(sheet)}
        >
          Column
        </Button>
        <TableMenu sheet={sheet} {...layout} />
      </header>
      <Notices
        sheet={sheet}
        profile={profile}
        contradictions={contradictions?.count ?? 0}
        refusal={rows.refusal}
      />
      <ExampleGrid
        ref={grid}
        sheet={sheet}
        rows={rows}
        profile={profile}
        contradictory={contradictions?.rows}
        isEmpty={total === 0}
        onRange={setRange}
        onMenu={(point) => rows.count > 0 && setMenu(point)}
      />
      {menu && range.top < rows.count && (
        <CommandMenu label="Rows" at={menu} groups={commands} onClose={() => setMenu(null)} />
      )}
    </section>
  );
}

function OpenFile({ sheet }: { sheet: string }) {
  return (
    <FileTrigger onSelect={(files) => files?.[0] && importFile(files[0], sheet).catch(showError)}>
      <Button size="small" icon={FolderOpen}>
        Open a file
      </Button>
    </FileTrigger>
  );
}

function SearchBox() {
  const search = useTableFocus((focus) => focus.search);
  return (
    <label className="table-search">
      <Search size={13} aria-hidden />
      <input
        type="search"
        aria-label="Search the rows"
        placeholder="Search"
        value={search}
        onChange={(event) => useTableFocus.setState({ search: event.target.value })}
      />
    </label>
  );
}

function TableMenu({ sheet, isBeside, onTurn }: LayoutProps & { sheet: Sheet }) {
  async function startNetwork() {
    if (await edit({ kind: "nodes_from_sheet", sheet: sheet.id })) return;
    showNetwork();
    showTab("fit");
  }
  async function remove() {
    if (!(await edit({ kind: "delete_sheet", sheet: sheet.id })))
      toast(`Deleted “${sheet.name}”. Undo brings it back.`);
  }
  return (
    <Menu trigger={<IconButton icon={Ellipsis} size="small" label="Table menu" />}>
      <MenuItem icon={Download} href={csvAddress(documentId ?? "", sheet.id)} download>
        Download as CSV
      </MenuItem>
      <MenuItem icon={isBeside ? Rows2 : Columns2} onAction={onTurn}>
        {isBeside ? "Put the table below the tree" : "Put the table beside the tree"}
      </MenuItem>
      <MenuItem icon={Waypoints} onAction={startNetwork}>
        Start a network from the columns
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} danger onAction={remove}>
        Delete table
      </MenuItem>
    </Menu>
  );
}
