import { ChevronLeft, ChevronRight, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import type { ShownRule } from "../connection/protocol";
import { ask, useView } from "../connection/views";
import { PanelSection } from "../editor/SidePanel";
import { Button, IconButton } from "../ui/Button";
import { copyText } from "../ui/copyText";
import { count } from "../ui/format";
import { toast } from "../ui/Toasts";
import { Swatch } from "./Mix";
import { NoTree } from "./NoTree";
import { idOf, type Path, seek, useSelectedId, useTree } from "./state";
import { examplesOf, roughly } from "./wording";
import "./RulesPanel.css";

const PAGE = 50;

const hover = (hovered: Path | null) => useTree.setState({ hovered });

/** The tree as if-then rules, one for each leaf. */
export function RulesPanel({ sheet }: { sheet: string }) {
  const [wanted, setStart] = useState(0);
  const { result, refusal } = useView(
    { kind: "tree_rules", sheet, start: wanted, count: PAGE },
    { keepPrevious: true },
  );
  useEffect(() => () => hover(null), []);
  if (!result) return <NoTree refusal={refusal} title="No rules yet" />;
  const { rules, start, total, target } = result;

  async function copy() {
    const text = ask({ kind: "tree_rules_text", sheet }).then(({ text }) => text);
    if (await copyText(text)) toast(`Copied ${count(total, "rule")}.`, { tone: "success" });
    else toast("The browser did not allow copying.", { tone: "danger" });
  }

  const action = (
    <Button size="small" variant="quiet" icon={Copy} onPress={copy}>
      Copy as text
    </Button>
  );
  return (
    <PanelSection title={count(total, "rule")} action={action}>
      {total > PAGE && (
        <nav className="rules-pages tabular" aria-label="Pages of rules">
          <IconButton
            icon={ChevronLeft}
            label="Previous rules"
            size="small"
            isDisabled={start === 0}
            onPress={() => setStart(start - PAGE)}
          />
          {(start + 1).toLocaleString("en")} to {(start + rules.length).toLocaleString("en")}
          <IconButton
            icon={ChevronRight}
            label="Next rules"
            size="small"
            isDisabled={start + PAGE >= total}
            onPress={() => setStart(start + PAGE)}
          />
        </nav>
      )}
      <ol className="rules" aria-label="Rules" onPointerLeave={() => hover(null)}>
        {rules.map((rule) => (
          <Rule key={idOf(rule.path)} rule={rule} target={target} />
        ))}
      </ol>
    </PanelSection>
  );
}

function Rule({ rule, target }: { rule: ShownRule; target: string }) {
  const { path, conditions, examples } = rule;
  const { class_index, text: prediction, probability } = rule.prediction;
  const isSelected = useSelectedId() === idOf(path);
  const chance = probability === null ? "mean" : roughly(probability);
  return (
    <li>
      <button
        type="button"
        aria-current={isSelected}
        onPointerEnter={({ pointerType }) => pointerType === "mouse" && hover(path)}
        onFocus={() => hover(path)}
        onBlur={() => hover(null)}
        onClick={() => seek(path)}
      >
        {conditions.map((condition, i) => (
          <span key={condition}>
            <i>{i === 0 ? "if" : "and"}</i> <span>{condition} </span>
          </span>
        ))}
        <span>
          <i>{conditions.length > 0 ? "then" : "always"}</i>{" "}
          <span>
            {target} = <Swatch index={class_index} /> <b>{prediction}</b>{" "}
            <small className="muted">
              {examples > 0 ? `${chance} of ${examplesOf(examples)}` : "no examples"}
            </small>
          </span>
        </span>
      </button>
    </li>
  );
}
