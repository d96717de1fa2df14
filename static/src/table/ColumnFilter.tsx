import type { ColumnProfile, SheetColumn } from "../connection/protocol";
import { filterColumn, useTableFocus } from "./focus";

interface ColumnFilterProps {
  column: SheetColumn;
  profile: ColumnProfile;
}

export function ColumnFilter(props: ColumnFilterProps) {
  const { values, least, missing } = props.profile;
  if (values.length === 0 && least === null && missing === 0) return null;
  return (
    <fieldset className="column-filter">
      <legend className="muted">Show only rows with</legend>
      {props.column.kind === "number" ? <Bounds {...props} /> : <Values {...props} />}
    </fieldset>
  );
}

function Values({ column: { id, name }, profile }: ColumnFilterProps) {
  const among = useTableFocus(({ filters }) => filters.get(id)?.among);
  const chosen = among?.kind === "values" ? among.values : [];
  const options: [string | null, number][] = [...profile.values];
  if (profile.missing > 0) options.push([null, profile.missing]);

  function toggle(value: string | null) {
    const values = chosen.includes(value)
      ? chosen.filter((other) => other !== value)
      : [...chosen, value];
    const label = `${name} is ${values.map((each) => each ?? "missing").join(" or ")}`;
    filterColumn(
      id,
      values.length > 0 ? { label, among: { kind: "values", column: id, values } } : null,
    );
  }

  return (
    <div className="column-values">
      {options.map(([value, rows]) => (
        <label key={value ?? ""}>
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => toggle(value)} />
          <span className="truncate">{value ?? <i>missing</i>}</span>
          <span className="muted tabular">{rows.toLocaleString("en")}</span>
        </label>
      ))}
      {profile.distinct > profile.values.length && (
        <p className="muted">
          The commonest of {profile.distinct.toLocaleString("en")}. Search finds the rest.
        </p>
      )}
    </div>
  );
}

function Bounds({ column: { id, name }, profile }: ColumnFilterProps) {
  const among = useTableFocus(({ filters }) => filters.get(id)?.among);
  const bounds = among?.kind === "range" ? among : { least: null, most: null };

  function set(end: "least" | "most", typed: number) {
    const next = { least: bounds.least, most: bounds.most };
    next[end] = Number.isFinite(typed) ? typed : null;
    const { least, most } = next;
    const words = [least !== null && `≥ ${least}`, most !== null && `≤ ${most}`].filter(Boolean);
    const label = `${name} ${words.join(" and ")}`;
    filterColumn(
      id,
      words.length > 0 ? { label, among: { kind: "range", column: id, least, most } } : null,
    );
  }

  const field = (end: "least" | "most", label: string) => (
    <input
      className="input"
      type="number"
      step="any"
      aria-label={label}
      placeholder={profile[end]?.toString()}
      defaultValue={bounds[end] ?? ""}
      onChange={(event) => set(end, event.target.valueAsNumber)}
    />
  );
  return (
    <div className="column-bounds">
      {field("least", "At least")} to {field("most", "At most")}
    </div>
  );
}
