import { useState } from "react";
import type { TruthReport } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { showTree } from "../../editor/screens";
import { useRun } from "../../mind/run";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { count, percent } from "../../ui/format";
import { ProgressBar } from "../../ui/ProgressBar";
import { Select } from "../../ui/Select";
import { PersonalityPicker } from "./Situations";
import "./TunePanel.css";

/** The Truth tab, for a table that has a column for everything that some drawn tree tests. */
export function useTruthTabs(sheet: string) {
  const hasTrees = useDocument((document) => document.trees.size > 0);
  const trees = useView(hasTrees ? { kind: "truths", sheet } : null).result?.trees ?? [];
  const content = <TruthPanel key={sheet} sheet={sheet} trees={trees} />;
  return trees.length > 0 ? [{ id: "truth", label: "Truth", content }] : [];
}

function TruthPanel({ sheet, trees }: { sheet: string; trees: string[] }) {
  const [chosen, choose] = useState("");
  const records = useDocument((document) => document.trees);
  const personality = useRun((run) => run.personality);
  const tree = trees.includes(chosen) ? chosen : (trees[0] ?? "");
  const { result, refusal } = useView(
    { kind: "truth", sheet, tree, personality },
    { keepPrevious: true },
  );
  const options = trees.map((id) => ({ id, label: records.get(id)?.name ?? "" }));
  const open = (
    <Button size="small" variant="quiet" onPress={() => showTree(tree)}>
      Open
    </Button>
  );
  return (
    <div className="tune">
      <PanelSection title="Against the drawn tree" action={open}>
        {trees.length > 1 && (
          <Select label="True tree" options={options} value={tree} onChange={choose} />
        )}
        {result?.reads_beliefs && <PersonalityPicker />}
        {refusal && <Banner tone="warning">{refusal.message}</Banner>}
        {!result && !refusal && <ProgressBar label="Comparing" />}
        {result && <Agreement found={result} name={records.get(tree)?.name ?? ""} />}
      </PanelSection>
      {result && <Irrelevant columns={result.irrelevant} />}
      {result && result.disagreements.length > 0 && <Disagreements found={result} />}
    </div>
  );
}

function Agreement({ found, name }: { found: TruthReport; name: string }) {
  return (
    <>
      <p role="status">
        <strong className="tune-figure tabular">{percent(found.agreement)}</strong> agreement
      </p>
      <span className="tune-bar" aria-hidden>
        <span style={{ width: `${found.agreement * 100}%` }} />
      </span>
      <p className="muted">
        The learned tree and “{name}”, over {count(found.situations, "fresh situation")}.
        {found.has_chance && " Where chance decides, the likeliest action counts as right."}
        {found.undecided > 0 &&
          ` In ${count(found.undecided, "other")}, the drawn tree comes to no action.`}
      </p>
    </>
  );
}

function Disagreements({ found }: { found: TruthReport }) {
  return (
    <PanelSection title="Where they disagree">
      <ol className="tune-regions" aria-label="Disagreements">
        {found.disagreements.map((region) => (
          <li key={JSON.stringify(region)}>
            <div>
              {region.conditions.length === 0 && "Always"}
              {region.conditions.map((condition, place) => (
                <span key={condition} className="tune-condition">
                  {place > 0 && <span className="muted">and </span>}
                  {condition}{" "}
                </span>
              ))}
              <div className="muted">
                learned <b className="tune-wrong">{region.learned}</b>, true <b>{region.true}</b>
              </div>
            </div>
            <span className="tabular">{percent(region.share)}</span>
          </li>
        ))}
      </ol>
      {found.unlisted > 0 && (
        <p className="muted">Smaller regions make up another {percent(found.unlisted)}.</p>
      )}
    </PanelSection>
  );
}

function Irrelevant({ columns }: { columns: TruthReport["irrelevant"] }) {
  return (
    <PanelSection title="Irrelevant columns">
      <p className="muted">
        {columns.length > 0
          ? "The drawn tree never tests these, but the learned tree fell for them."
          : "The learned tree fell for none."}
      </p>
      {columns.length > 0 && (
        <ul className="tune-bars" aria-label="Irrelevant columns">
          {columns.map(([name, share]) => (
            <li key={name}>
              <span>{name}</span>
              <span className="muted tabular">asked in {percent(share)}</span>
            </li>
          ))}
        </ul>
      )}
    </PanelSection>
  );
}
