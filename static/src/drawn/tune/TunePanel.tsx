import { Gauge } from "lucide-react";
import { edit } from "../../connection/edits";
import type { CostedTest, Tuning } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { Banner } from "../../ui/Banner";
import { EmptyState } from "../../ui/EmptyState";
import { percent } from "../../ui/format";
import { ProgressBar } from "../../ui/ProgressBar";
import { NumberField } from "../world/NumberField";
import { useBasis } from "./basis";
import { Capped } from "./Capped";
import { FIGURES } from "./figures";
import { Generate } from "./Generate";
import { Optimise } from "./Optimise";
import { Situations } from "./Situations";
import "./TunePanel.css";

export function TunePanel({ tree }: { tree: string }) {
  const hasRoot = useDocument((document) => !!document.trees.get(tree)?.root);
  if (!hasRoot) {
    return (
      <EmptyState icon={Gauge} title="Nothing to measure yet">
        Draw a first step, and see here what the tree costs and how often it does what.
      </EmptyState>
    );
  }
  // Keyed, so that one tree's figures are never kept on show for another.
  return <Tune key={tree} tree={tree} />;
}

function Tune({ tree }: { tree: string }) {
  const basis = useBasis(tree);
  const { result, refusal } = useView({ kind: "tuning", ...basis }, { keepPrevious: true });
  return (
    <div className="tune">
      <PanelSection title="Cost and shape">
        {refusal && <Banner tone="warning">{refusal.message}</Banner>}
        {!result && !refusal && <ProgressBar label="Measuring" />}
        {result && (
          <>
            <dl className="tune-figures">
              {FIGURES.map(({ name, hint, write }) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd className="tune-figure tabular">{write(result.figures)}</dd>
                  <dd className="muted">{hint}</dd>
                </div>
              ))}
            </dl>
            <Optimise basis={basis} />
          </>
        )}
      </PanelSection>
      <Situations basis={basis} found={result} />
      {result && <Actions found={result} />}
      {result && result.tests.length > 0 && <Costs tests={result.tests} />}
      <Generate tree={tree} />
    </div>
  );
}

function Actions({ found }: { found: Tuning }) {
  return (
    <PanelSection title="How often it acts">
      <Capped items={found.actions.filter(({ share }) => share > 0)}>
        {(shown) => (
          <ul className="tune-bars" aria-label="Actions">
            {shown.map(({ action, share }) => (
              <Bar key={action} name={action} share={share} />
            ))}
            {found.undecided > 0 && (
              <Bar name="Loose branch or broken test" share={found.undecided} isFault />
            )}
          </ul>
        )}
      </Capped>
      <Capped items={found.actions.filter(({ share }) => share === 0).reverse()}>
        {(shown) =>
          shown.length > 0 && (
            <ul className="tune-bars" aria-label="Actions that never occur">
              {shown.map(({ action, is_impossible }) => (
                <li key={action} data-fault={is_impossible}>
                  <span>{action}</span>
                  <span className="muted">
                    {is_impossible ? "impossible" : "never in these situations"}
                  </span>
                </li>
              ))}
            </ul>
          )
        }
      </Capped>
    </PanelSection>
  );
}

function Bar({ name, share, isFault }: { name: string; share: number; isFault?: boolean }) {
  return (
    <li data-fault={isFault}>
      <span>{name}</span>
      <span className="tabular">{percent(share)}</span>
      <span className="tune-bar" aria-hidden>
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </li>
  );
}

function Costs({ tests }: { tests: CostedTest[] }) {
  return (
    <PanelSection title="What each test costs">
      <Capped items={tests}>
        {(shown) => (
          <table className="tune-table" aria-label="Costs">
            <thead>
              <tr>
                <th>Test</th>
                <th>Made</th>
                <th>Cost</th>
              </tr>
            </thead>
            <tbody>
              {shown.map(({ label, steps, cost, made }) => (
                <tr key={steps[0]}>
                  <th scope="row">{label}</th>
                  <td>{made > 1.001 ? `${made.toFixed(1)} times` : percent(made)}</td>
                  <td>
                    <NumberField
                      label={`Cost of ${label}`}
                      hideLabel
                      least={0}
                      value={cost}
                      onCommit={(cost) => edit({ kind: "set_test_cost", steps, cost })}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Capped>
      <p className="muted">Use any unit, such as microseconds.</p>
    </PanelSection>
  );
}
