import { Keyboard } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Kbd } from "../ui/Kbd";
import { useShortcutLists, useShortcuts } from "./shortcuts";
import "./ShortcutSheet.css";

export function ShortcutSheet() {
  const [isOpen, setOpen] = useState(false);
  const open = () => setOpen(true);
  useShortcuts([{ keys: ["?"], label: "Show this sheet", group: "Document", run: open }]);
  return (
    <>
      <IconButton icon={Keyboard} label="Shortcuts" shortcut="?" onPress={open} />
      <Dialog title="Shortcuts" isOpen={isOpen} onClose={() => setOpen(false)} width={960}>
        <Groups />
      </Dialog>
    </>
  );
}

function Groups() {
  const shortcuts = useShortcutLists(({ lists }) => lists).flat();
  const groups = [...new Set(shortcuts.map(({ group }) => group))];
  return (
    <div className="shortcut-groups">
      {groups.map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <dl>
            {shortcuts
              .filter(({ group }) => group === heading)
              .map(({ keys, label }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    <Kbd keys={keys[0] ?? ""} />
                  </dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
