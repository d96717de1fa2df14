import { useViewportStore } from "@xyflow/react";
import { memo } from "react";
import { Toolbar as AriaToolbar } from "react-aria-components";
import { Button, IconButton } from "../ui/Button";
import { Tooltip } from "../ui/Tooltip";
import { type EditCommands, VIEW_COMMANDS } from "./commands";
import { useCanvas } from "./state";
import type { Command } from "./types";
import { zoomTo } from "./viewport";

interface CommandButtonProps {
  command: Command;
  isOn?: boolean;
}

export function CommandButton({ command, isOn }: CommandButtonProps) {
  const { icon, label, keys, run, isDisabled } = command;
  return (
    <IconButton
      icon={icon}
      label={label}
      shortcut={keys[0]}
      isDisabled={isDisabled}
      aria-pressed={isOn}
      onPress={() => run()}
    />
  );
}

export const Toolbar = memo(function Toolbar({ commands }: { commands: EditCommands | null }) {
  const isPanTool = useCanvas((canvas) => canvas.isPanTool);
  return (
    <AriaToolbar className="canvas-toolbar floating" aria-label="Canvas tools">
      {commands && (
        <>
          <CommandButton command={commands.node} />
          <CommandButton command={commands.note} />
          <CommandButton command={commands.layOut} />
          <CommandButton command={commands.remove} />
          <hr />
          <CommandButton command={VIEW_COMMANDS.pan} isOn={isPanTool} />
        </>
      )}
      <CommandButton command={VIEW_COMMANDS.find} />
      <hr />
      <CommandButton command={VIEW_COMMANDS.zoomOut} />
      <ZoomLevel />
      <CommandButton command={VIEW_COMMANDS.zoomIn} />
      <CommandButton command={VIEW_COMMANDS.fit} />
    </AriaToolbar>
  );
});

function ZoomLevel() {
  const level = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  return (
    <Tooltip text="Zoom to 100%">
      <Button variant="quiet" className="canvas-zoom tabular" onPress={() => zoomTo(1)}>
        {level}%
      </Button>
    </Tooltip>
  );
}
