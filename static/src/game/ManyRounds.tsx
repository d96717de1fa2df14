import { useCallback, useState } from "react";
import type { GameFortune, GameTable } from "../connection/protocol";
import { useView } from "../connection/views";
import { PanelSection } from "../editor/SidePanel";
import { Button } from "../ui/Button";
import { Chart, type Plot } from "../ui/Chart";
import { percent } from "../ui/format";
import { ProgressBar } from "../ui/ProgressBar";
import { SegmentedControl } from "../ui/SegmentedControl";
import { series } from "../ui/series";
import { left } from "./Boxes";
import { usePlay } from "./play";

const PLACEMENTS = [
  { id: "random", label: "Random deals" },
  { id: "mine", label: "My boxes" },
] as const;

export function ManyRounds({ table, tree }: { table: GameTable; tree: string }) {
  const [seed, placed] = [usePlay((play) => play.seed), usePlay((play) => play.boxes)];
  const [placement, setPlacement] = useState<"random" | "mine">("random");
  const [isOn, setOn] = useState(false);
  const boxes = placement === "mine" ? placed : null;
  const lacksGold = boxes !== null && left(table, boxes, "gold") > 0;
  const { result, refusal, done } = useView(
    isOn && !lacksGold ? { kind: "game_rounds", tree, seed, boxes } : null,
    { keepPrevious: true },
  );
  const isRunning = isOn && !lacksGold && !done;
  const action = (
    <Button size="small" onPress={() => setOn(!isOn)}>
      {isRunning ? "Cancel" : isOn ? "Hide" : "Play 1,000 rounds"}
    </Button>
  );
  return (
    <PanelSection title="The long run" action={action}>
      <SegmentedControl
        label="Placement"
        options={PLACEMENTS}
        value={placement}
        onChange={setPlacement}
      />
      {lacksGold && <p className="muted">Place all your gold first.</p>}
      {refusal && <p role="alert">{refusal.message}</p>}
      {result && (
        <>
          <output aria-label="Endings">
            You win <b>{result.endings.won ?? 0}</b>, lose {result.endings.lost ?? 0} and draw{" "}
            {result.endings.drawn ?? 0}.
          </output>
          <Bars title="Survival" measure="survival" fortunes={result.fortunes} />
          <Bars title="Gold found, a thief a round" measure="gold" fortunes={result.fortunes} />
        </>
      )}
      <p className="muted">They keep their present beliefs throughout, and no rows are added.</p>
      {isRunning && <ProgressBar label="Playing rounds" value={result?.progress} />}
    </PanelSection>
  );
}

interface BarsProps {
  title: string;
  measure: "survival" | "gold";
  fortunes: GameFortune[];
}

const WRITERS = { survival: percent, gold: (gold: number) => gold.toFixed(2) };

function Bars({ title, measure, fortunes }: BarsProps) {
  const write = WRITERS[measure];
  const draw = useCallback(
    (plot: Plot) => {
      const at = { x: measure, y: "personality" };
      const text = (each: GameFortune) => write(each[measure]);
      return {
        margin: 0,
        marginLeft: 76,
        marginRight: 48,
        x: { axis: null, domain: [0, Math.max(1, ...fortunes.map((each) => each[measure]))] },
        y: {
          label: null,
          tickSize: 0,
          domain: fortunes.map((each) => each.personality),
          tickFormat: (name: string) => (name.length > 11 ? `${name.slice(0, 10)}…` : name),
        },
        marks: [
          plot.barX(fortunes, { ...at, fill: (_, i) => series(i), rx: 3, insetTop: 1 }),
          plot.text(fortunes, { ...at, text, textAnchor: "start", dx: 6 }),
        ],
      };
    },
    [fortunes, measure, write],
  );
  const values = fortunes.map((each) => `${each.personality} ${write(each[measure])}`);
  return (
    <div>
      <h4 className="game-chart-title muted">{title}</h4>
      <Chart label={`${title}: ${values.join(", ")}`} height={22 * fortunes.length} draw={draw} />
    </div>
  );
}
