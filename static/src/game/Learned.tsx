import { edit } from "../connection/edits";
import type { GameTable } from "../connection/protocol";
import { useDocument } from "../document/store";
import { PanelSection } from "../editor/SidePanel";
import { showSheet } from "../editor/screens";
import { Button } from "../ui/Button";
import { count, percent, points } from "../ui/format";
import { toast } from "../ui/Toasts";
import { Figure } from "./Art";

export function Learned({ table }: { table: GameTable }) {
  const sheet = useDocument(({ sheets }) => sheets.get(table.sheet ?? ""));
  const seen = useDocument(({ rows }) => rows.get(table.sheet ?? "")?.count ?? 0);

  async function forget() {
    if (await edit({ kind: "forget_boxes" })) return;
    toast(`Deleted ${count(seen, "row")} from ${sheet?.name}. Undo brings them back.`);
  }
  const action = (
    <Button size="small" isDisabled={seen === 0} onPress={forget}>
      Make them forget
    </Button>
  );
  return (
    <PanelSection title="What they believe" action={action}>
      <table className="game-numbers" aria-label="What they believe">
        <tbody>
          {table.lessons.map(({ label, belief, change }) => (
            <tr key={label}>
              <th scope="row">
                {label}
                <div className="game-bar" style={{ width: `${belief * 100}%` }} />
              </th>
              <td>{percent(belief)}</td>
              <td className="muted">{change !== null && points(change)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted">
        {sheet && seen > 0 ? (
          <>
            Changes are in points, after{" "}
            <button type="button" className="game-link" onClick={() => showSheet(sheet.id)}>
              {count(seen, "opened box", "opened boxes")}
            </button>
            .
          </>
        ) : (
          "Each box that they open will move these."
        )}
      </p>
      <table className="game-numbers">
        <thead className="muted">
          <tr>
            <th scope="col">Opens a box</th>
            <th scope="col">locked</th>
            <th scope="col">unlocked</th>
          </tr>
        </thead>
        <tbody>
          {table.habits.map((habit, i) => (
            <tr key={habit.personality}>
              <th scope="row" className="truncate">
                <Figure personality={i} size={16} /> {habit.personality}
              </th>
              <td>{often(habit.opens_locked)}</td>
              <td>{often(habit.opens_unlocked)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </PanelSection>
  );
}

function often(chance: number): string {
  return chance === 0 ? "never" : chance === 1 ? "always" : percent(chance);
}
