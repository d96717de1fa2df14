import type { Cases, Frequencies, Level } from "../../connection/protocol";
import { percent } from "../../ui/format";
import { Icons, kindAt } from "./Icons";
import "./CaseTree.css";

/** The probability tree: a chance under each branch and a count at its end. It is the legend too. */
export function CaseTree({ total, levels, branches }: Frequencies) {
  return (
    <div className="case-tree" data-levels={levels.length}>
      <div className="case-tree-names">
        {levels.map(({ node, name }) => (
          <strong key={node} className="truncate" title={name}>
            {name}
          </strong>
        ))}
      </div>
      <div className="case-tree-fork">
        <span className="case-tree-total">{total.toLocaleString("en")}</span>
        <Fork levels={levels} branches={branches} path={[]} />
      </div>
    </div>
  );
}

function Fork({ levels, branches, path }: { levels: Level[]; branches: Cases[]; path: number[] }) {
  const level = levels[path.length];
  if (!level || !branches.length) return null;
  return (
    <ul aria-label={path.length ? undefined : "Probability tree"}>
      {branches.map(({ group, chance, count, branches }) => {
        const here = [...path, group];
        const [state, cases] = [level.groups[group], count.toLocaleString("en")];
        const shown = count || !chance ? cases : "<1";
        const says = `${level.name} = ${state}: ${percent(chance)}, ${shown}`;
        return (
          <li key={group} aria-label={says} data-told={here.every((each) => !each) || undefined}>
            <div className="case-tree-branch" title={says}>
              <span className="truncate">{state}</span>
              <span className="muted">{percent(chance)}</span>
              <span className="case-tree-count">
                {here.length === levels.length && <Icons kinds={[kindAt(here, 1)]} columns={1} />}
                {shown}
              </span>
            </div>
            <Fork levels={levels} branches={branches} path={here} />
          </li>
        );
      })}
    </ul>
  );
}
