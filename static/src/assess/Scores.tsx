import type { Assessed } from "../connection/protocol";
import { Term } from "../ui/Tooltip";
import { BASELINE, TEST, TRAINING, writeScore } from "./measures";

export function Scores({ found }: { found: Assessed }) {
  const { is_numeric: isNumeric, test, training, baseline, guess } = found;
  const rows = [
    { ...TEST, score: test, term: "Test set: rows kept back from the learner" },
    { ...TRAINING, score: training, term: "Training set: the rows that the tree was grown from" },
    {
      ...BASELINE,
      label: `Always “${guess}”`,
      score: baseline,
      term: `Baseline: always guessing the ${isNumeric ? "mean" : "commonest class"}, ${guess}`,
    },
  ];
  const longest = isNumeric ? Math.max(...rows.map((row) => row.score.value)) || 1 : 1;
  return (
    <table className="scores" aria-label="Scores">
      <thead className={isNumeric ? undefined : "visually-hidden"}>
        <tr>
          <td colSpan={2} />
          <th scope="col">
            {isNumeric ? <Term textbook="Root mean squared error">RMSE</Term> : "Accuracy"}
          </th>
          {isNumeric && (
            <th scope="col">
              <Term textbook="Mean absolute error">MAE</Term>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, colour, score, term }) => (
          <tr key={term}>
            <th scope="row">
              <Term textbook={term}>{label}</Term>
            </th>
            <td className="score-bar">
              <div>
                <div style={{ width: `${(score.value / longest) * 100}%`, background: colour }} />
              </div>
            </td>
            <td>{writeScore(score.value, isNumeric)}</td>
            {isNumeric && <td>{writeScore(score.mae, true)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
