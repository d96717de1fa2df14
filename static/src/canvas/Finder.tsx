import { Search } from "lucide-react";
import { useState } from "react";
import { Autocomplete, Input, Menu, TextField, useFilter } from "react-aria-components";
import { MenuItem } from "../ui/Menu";
import { selectOnly, useCanvas } from "./state";
import type { Editing, Shape } from "./types";
import { NOTE } from "./useFlowNodes";
import { focusShape, reveal } from "./viewport";

const MOST_SHOWN = 8;

interface FinderProps {
  shapes: readonly Shape[];
  /** The node that an arc is being drawn from, if that is what the search is for. */
  source?: string;
  port?: string;
  editing?: Editing;
}

export function Finder({ shapes, source, port, editing }: FinderProps) {
  const [text, setText] = useState("");
  const { contains, startsWith } = useFilter({ sensitivity: "base" });
  const wanted = text.trim();
  const distance = ({ label }: Shape) =>
    wanted && (startsWith(label, wanted) ? label.length : Number.MAX_SAFE_INTEGER);
  const found = shapes
    .filter(({ id, type }) => !source || (id !== source && type !== NOTE))
    .filter(({ label, alias = "" }) => contains(label, wanted) || contains(alias, wanted))
    .sort((a, b) => Number(distance(a)) - Number(distance(b)));
  const from = shapes.find(({ id }) => id === source);
  const verb = editing?.tree ? "Lead the branch" : "Draw an arc";
  const label = from ? `${verb} from ${from.label} to` : "Find a node";
  const close = () => useCanvas.setState({ finder: null });

  function pick(id: string) {
    focusShape(source ?? id);
    close();
    if (source) return editing?.connect({ source, port, target: id });
    selectOnly([id]);
    reveal([id]);
  }

  return (
    <search
      className="canvas-finder floating"
      onBlur={(event) => !event.currentTarget.contains(event.relatedTarget) && close()}
      onKeyDownCapture={(event) => {
        if (event.key === "Escape") focusShape(source);
        if (event.key !== "Enter") return;
        // The list takes a moment to highlight a match and to listen, and would miss a quick Enter.
        const items = [...event.currentTarget.querySelectorAll("[role=menuitem]")];
        const chosen = found[items.findIndex((item) => item.matches("[data-focused]"))] ?? found[0];
        if (!chosen) return;
        event.preventDefault();
        event.stopPropagation();
        pick(chosen.id);
      }}
    >
      <Autocomplete inputValue={text} onInputChange={setText}>
        <TextField aria-label={label} autoFocus>
          <Search size={15} aria-hidden />
          <Input placeholder={`${label}…`} />
        </TextField>
        <Menu
          className="menu"
          aria-label="Matching nodes"
          renderEmptyState={() => <p className="muted">No node has that name.</p>}
        >
          {found.slice(0, MOST_SHOWN).map(({ id, label }) => (
            <MenuItem key={id} id={id} onAction={() => pick(id)}>
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Autocomplete>
      {found.length > MOST_SHOWN && <p className="muted">and {found.length - MOST_SHOWN} more</p>}
    </search>
  );
}
