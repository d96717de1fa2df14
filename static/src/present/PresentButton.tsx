import { Presentation } from "lucide-react";
import { useDocument } from "../document/store";
import { useShortcuts } from "../editor/shortcuts";
import { Button } from "../ui/Button";
import { Tooltip } from "../ui/Tooltip";
import { present, usePresenting } from "./state";

const KEYS = "Shift+P";

/** Leaving a presentation gives the keyboard back to where it started. */
function takeFocusBack(button: HTMLButtonElement | null) {
  if (!button || !usePresenting.getState().hasJustLeft) return;
  usePresenting.setState({ hasJustLeft: false });
  button.focus();
}

export function PresentButton() {
  const hasNetwork = useDocument(({ nodes }) => nodes.size > 0);
  useShortcuts([
    { keys: [KEYS], label: "Present", group: "Document", run: present, when: () => hasNetwork },
  ]);
  if (!hasNetwork) return null;
  return (
    <Tooltip text="Show the network on a projector" shortcut={KEYS}>
      <Button ref={takeFocusBack} icon={Presentation} onPress={present}>
        Present
      </Button>
    </Tooltip>
  );
}
