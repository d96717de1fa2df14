import { GitFork, type LucideIcon, Plus, Table2, Users, Waypoints } from "lucide-react";
import { edit } from "../connection/edits";
import { newId } from "../connection/socket";
import { inOrder, useDocument } from "../document/store";
import { PlayEntry } from "../game/PlayEntry";
import { NodeOutline } from "../network/inspector/NodeOutline";
import { ScenarioList } from "../network/scenarios/ScenarioList";
import { IconButton } from "../ui/Button";
import { show, showNetwork, showSheet, showTree, useScreen } from "./screens";
import "./Contents.css";

async function addSheet() {
  const sheet = newId();
  if (!(await edit({ kind: "add_sheet", sheet }))) showSheet(sheet);
}

async function addTree() {
  const tree = newId();
  if (!(await edit({ kind: "add_tree", tree }))) showTree(tree);
}

export function Contents() {
  const sheets = inOrder(useDocument((document) => document.sheets));
  const trees = inOrder(useDocument((document) => document.trees));
  const { kind } = useScreen();
  const isNetwork = kind === "network";
  return (
    <nav className="contents" aria-label="Contents">
      <PlayEntry />
      <Item icon={Waypoints} name="Network" isCurrent={isNetwork} onPress={showNetwork} />
      {isNetwork && <NodeOutline />}
      {isNetwork && <ScenarioList />}
      <Group title="Example tables" kind="table" icon={Table2} items={sheets} onAdd={addSheet} />
      <Group title="Drawn trees" kind="tree" icon={GitFork} items={trees} onAdd={addTree} />
      <div className="contents-heading">
        <h2>Personalities</h2>
      </div>
      <Item
        icon={Users}
        name="Characters"
        isCurrent={kind === "characters"}
        onPress={() => show({ kind: "characters" })}
      />
    </nav>
  );
}

interface GroupProps {
  title: string;
  kind: "table" | "tree";
  icon: LucideIcon;
  items: { id: string; name: string }[];
  onAdd: () => void;
}

function Group({ title, kind, icon, items, onAdd }: GroupProps) {
  const open = useScreen();
  return (
    <>
      <div className="contents-heading">
        <h2>{title}</h2>
        {items.length > 0 && (
          <IconButton icon={Plus} size="small" label={`New ${kind}`} onPress={onAdd} />
        )}
      </div>
      {items.map(({ id, name }) => (
        <Item
          key={id}
          icon={icon}
          name={name}
          isCurrent={kind === open.kind && id === open.id}
          onPress={() => show({ kind, id })}
        />
      ))}
      {items.length === 0 && <Item icon={Plus} name={`New ${kind}`} onPress={onAdd} />}
    </>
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
