import { useCanvas } from "../canvas/state";
import { useCards } from "./cards";

export const HINT_ID = "step-naming-hint";

const FORMS = [
  ["flee", "an action"],
  ["Enemy visible?", "yes or no"],
  ["Health <= 25", "a range, ends included"],
  ["10 <= Distance <= 20", "both ends"],
  ["Alarm: quiet, loud?", "many ways, later Alarm?"],
  ["P(Gold = yes) > 50%", "a belief"],
  ["Risk is high", "a band of a scale"],
  ["random 3:1", "by chance"],
];

/** While a step is being named: what can be typed, and why the last try was refused. */
export function NamingHint() {
  const naming = useCanvas((canvas) => canvas.naming);
  const isStep = useCards(({ cards }) => cards.has(naming?.id ?? ""));
  if (!isStep) return null;
  return (
    <div id={HINT_ID} className="naming-hint floating">
      {naming?.refused && <p role="alert">{naming.refused.message}</p>}
      <dl>
        {FORMS.map(([form, meaning]) => (
          <div key={form}>
            <dt>{form}</dt>
            <dd className="muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
