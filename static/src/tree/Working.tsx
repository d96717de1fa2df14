import type { Working as Worked } from "../connection/protocol";
import { count } from "../ui/format";
import { MixDots } from "./Mix";
import { amount } from "./wording";

/** The examples falling into each branch of a split, and the sums that give its gain. */
export function Working({
  working: { branches, unshown, measure, sums, remark },
}: {
  working: Worked;
}) {
  const largest = Math.max(...branches.map(({ mix }) => mix.examples));
  const hasMeans = branches.some(({ mix }) => mix.mean !== null);
  return (
    <>
      {remark && <p className="muted">{remark}</p>}
      <table className="why-branches" aria-label="Branches">
        <thead>
          <tr>
            <th>Branch</th>
            <th colSpan={2}>Examples</th>
            {hasMeans && <th>Mean</th>}
            <th>{measure}</th>
          </tr>
        </thead>
        <tbody>
          {branches.map(({ label, mix, impurity }) => (
            <tr key={label}>
              <th scope="row" className="truncate" title={label}>
                {label}
              </th>
              <td>{amount(mix.examples)}</td>
              <td className="why-dots">
                {mix.examples > 0 && <MixDots mix={mix} largest={largest} />}
              </td>
              {hasMeans && <td>{mix.mean ?? "–"}</td>}
              <td>{mix.examples > 0 ? impurity : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unshown > 0 && <p className="muted">and {count(unshown, "more branch", "more branches")}</p>}
      <dl className="why-sums">
        {sums.map(({ name, meaning, terms, value }) => (
          <div key={name}>
            <dt>
              {name} <span className="muted">{meaning}</span>
            </dt>
            <dd>
              {terms.map((term, i) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: terms may be equal, and never move
                <span key={i}>{term} </span>
              ))}
              <b>= {value}</b>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
