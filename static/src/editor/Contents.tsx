import { type LucideIcon, Plus, Table2, Waypoints } from "lucide-react";
import { edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { inOrder, useDocument } from "../document/store";
import { NodeOutline } from "../network/inspector/NodeOutline";
import { ScenarioList } from "../network/scenarios/ScenarioList";
import { IconButton } from "../ui/Button";
import { showNetwork, showSheet, useOpenSheet } from "./screens";
import "./Contents.css";

async function addSheet() {
  const sheet = newId();
  if (!(await edit({ kind: "add_sheet", sheet }))) showSheet(sheet);
}

export function Contents() {
  const sheets = inOrder(useDocument((document) => document.sheets));
  const open = useOpenSheet();
  return (
    <nav className="contents" aria-label="Contents">
      <Item icon={Waypoints} name="Network" isCurrent={!open} onPress={showNetwork} />
      {!open && <NodeOutline />}
      {!open && <ScenarioList />}
      <div className="contents-heading">
        <h2>Example tables</h2>
        {sheets.length > 0 && (
          <IconButton icon={Plus} size="small" label="New table" onPress={addSheet} />
        )}
      </div>
      {sheets.map(({ id, name }) => (
        <Item
          key={id}
          icon={Table2}
          name={name}
          isCurrent={id === open}
          onPress={() => showSheet(id)}
        />
      ))}
      {sheets.length === 0 && <Item icon={Plus} name="New table" onPress={addSheet} />}
    </nav>
  );
}

interface ItemProps {
  icon: LucideIcon;
  name: string;
  isCurrent?: boolean;
  onPress: () => void;
}

function Item({ icon: Icon, name, isCurrent, onPress }: ItemProps) {
  return (
    <button type="button" className="contents-item" aria-current={isCurrent} onClick={onPress}>
      <Icon size={15} aria-hidden />
      <span className="truncate">{name}</span>
    </button>
  );
}
