import { useCallback } from "react";
import type { TrainingLesson } from "../connection/protocol";
import { useView } from "../connection/views";
import { Chart, type Plot } from "../ui/Chart";
import { count } from "../ui/format";

const LEAST_SLOTS = 12;

const shareOf = ({ rebuilt, size }: TrainingLesson) => rebuilt / size;

/** What the newest example did to the tree, and how much of it the ones before rebuilt. */
export function History({ sheet }: { sheet: string }) {
  const { result, refusal } = useView({ kind: "training_history", sheet });
  const last = result?.lessons.at(-1);
  return (
    <>
      <div className="train-change" role="status" aria-label="What changed">
        {last && (
          <>
            <p>
              <b>Row {last.row.toLocaleString("en")}.</b> {last.summary}
            </p>
            <p className="muted">{last.work}</p>
          </>
        )}
        {refusal && <p className="muted">Each answer becomes a row, and the tree grows from it.</p>}
      </div>
      {result && last && <Rebuilding lessons={result.lessons} />}
    </>
  );
}

function Rebuilding({ lessons }: { lessons: TrainingLesson[] }) {
  const draw = useCallback(
    (plot: Plot, width: number) => {
      const first = lessons[0]?.row ?? 1;
      const slots = Math.max(lessons.length, LEAST_SLOTS);
      const every = Math.ceil(slots / (first > 999 ? 4 : 12));
      const place = { x: "row", y: shareOf };
      return {
        marginLeft: 38,
        marginRight: 6,
        marginTop: 8,
        marginBottom: 20,
        x: {
          domain: [first - 0.5, first + slots - 0.5],
          ticks: lessons.map(({ row }) => row).filter((row) => row % every === 0),
          tickFormat: ",d",
          label: null,
        },
        y: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: ".0%", grid: true, label: null },
        marks: [
          plot.ruleX(lessons, {
            x: "row",
            y1: 0,
            // A sliver shows that an example came, and rebuilt nothing.
            y2: (lesson) => Math.max(shareOf(lesson), 0.02),
            stroke: "var(--accent)",
            strokeWidth: ((width - 44) / slots) * 0.7,
          }),
          plot.tip(
            lessons,
            plot.pointerX({
              ...place,
              lineWidth: 16,
              title: ({ row, summary }) => `Row ${row}. ${summary}`,
            }),
          ),
        ],
      };
    },
    [lessons],
  );
  const upsets = lessons.filter((lesson) => shareOf(lesson) > 0.5).length;
  const label = `${upsets} of the last ${count(lessons.length, "example")} rebuilt more than half of the tree`;
  return (
    <Chart label={label} height={92} draw={draw}>
      <figcaption className="muted">
        How much of the tree each row rebuilt. Tall bars mean that it has not settled.
      </figcaption>
    </Chart>
  );
}
