import { EyeOff, ListFilter, type LucideIcon, Merge, TriangleAlert, X } from "lucide-react";
import { edit } from "../connection/edits";
import type { Refusal, SetColumn, Sheet } from "../connection/protocol";
import { count } from "../ui/format";
import type { Tone } from "../ui/tone";
import type { Profile } from "./ExampleGrid";
import { filterColumn, showRows, useTableFocus } from "./focus";

interface Notice {
  icon: LucideIcon;
  tone?: Tone;
  text: string;
  action?: { label: string; run: () => unknown };
  /** Takes a filter off. */
  remove?: () => void;
}

interface NoticesProps {
  sheet: Sheet;
  profile: Profile;
  contradictions: number;
  refusal: Refusal | null;
}

function columnNotices({ id: sheet, columns }: Sheet, profile: Profile): Notice[] {
  const notices: Notice[] = [];
  for (const { id: column, name, role, is_identifier } of columns) {
    const set = (change: Partial<SetColumn>) => () =>
      edit({ ...change, kind: "set_column", sheet, column });
    const { strays = 0, first_stray, merged = [] } = profile?.[column] ?? {};
    if (is_identifier) {
      const action = { label: "Use it", run: set({ role: "attribute" }) };
      notices.push({
        icon: EyeOff,
        text: `“${name}” only names the rows, so it is ignored`,
        action,
      });
    }
    if (role === "ignored") continue;
    if (strays > 0) {
      const which =
        strays > 1 ? ` and ${count(strays - 1, "other")} are not numbers` : " is not a number";
      const run = () => showRows({ label: `Words in ${name}`, among: { kind: "strays", column } });
      notices.unshift({
        icon: TriangleAlert,
        tone: "warning",
        text: `${name}: “${first_stray}”${which}, read as missing`,
        action: { label: "Show", run },
      });
    }
    if (merged.length > 0) {
      const merges = merged.map(([label, others]) => `“${others.join("”, “")}” read as “${label}”`);
      const action = { label: "Keep apart", run: set({ merges_spellings: false }) };
      notices.push({ icon: Merge, text: `${name}: ${merges.join("; ")}`, action });
    }
  }
  return notices;
}

/** The filters in force, and whatever was assumed about the table. It is drawn below the grid, so
 * that its coming and going moves no cell from under the pointer. */
export function Notices({ sheet, profile, contradictions, refusal }: NoticesProps) {
  const shown = useTableFocus((focus) => focus.shown);
  const filters = useTableFocus((focus) => focus.filters);
  const notices: Notice[] = [];
  const addFilter = (text: string, remove: () => void) =>
    notices.push({ icon: ListFilter, tone: "info", text, remove });

  if (shown) addFilter(shown.label, () => showRows(null));
  for (const { id } of sheet.columns) {
    const filter = filters.get(id);
    if (filter) addFilter(filter.label, () => filterColumn(id, null));
  }
  if (refusal) notices.push({ icon: TriangleAlert, tone: "danger", text: refusal.message });
  if (contradictions > 0) {
    const run = () => showRows({ label: "Contradictory rows", among: { kind: "contradictory" } });
    const text = `${count(contradictions, "row")} contradict each other`;
    notices.push({ icon: TriangleAlert, tone: "warning", text, action: { label: "Show", run } });
  }
  notices.push(...columnNotices(sheet, profile));
  if (notices.length === 0) return null;

  return (
    <ul className="table-notices" aria-label="Filters and notes">
      {notices.map(({ icon: Icon, tone, text, action, remove }) => (
        <li key={text} data-tone={tone}>
          <Icon size={13} aria-hidden />
          <span className="truncate" title={text}>
            {text}
          </span>
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          {remove && (
            <button type="button" aria-label={`Remove the filter ${text}`} onClick={remove}>
              <X size={13} aria-hidden />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
