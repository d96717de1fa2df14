import { Table2 } from "lucide-react";
import { useRef } from "react";
import { edit } from "../../connection/edits";
import type { Link, LinkReport, Sheet } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useView } from "../../connection/views";
import { inOrder, useDocument } from "../../document/store";
import { PanelSection } from "../../editor/SidePanel";
import { showSheet } from "../../editor/screens";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { count } from "../../ui/format";
import { ProgressBar } from "../../ui/ProgressBar";
import { Select } from "../../ui/Select";
import { Slider } from "../../ui/Slider";
import { Switch } from "../../ui/Switch";
import { Term } from "../../ui/Tooltip";
import { Matches } from "./Matches";
import { SampleForm } from "./SampleForm";
import "./Examples.css";

const NONE = "/none";
const IMAGINED = [0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];

export function Examples() {
  const sheets = useDocument((document) => document.sheets);
  const link = useDocument(({ links }) => links.get("link"));
  const sheet = sheets.get(link?.sheet ?? "");
  const options = [
    { id: NONE, label: "No table" },
    ...inOrder(sheets).map(({ id, name }) => ({ id, label: name })),
  ];
  return (
    <>
      <PanelSection title={<Term textbook="Parameter learning">Numbers from examples</Term>}>
        {sheets.size > 0 ? (
          <Select
            label="The tables of chances follow the rows of"
            options={options}
            value={sheet?.id ?? NONE}
            onChange={(id) => edit({ kind: "link_sheet", sheet: id === NONE ? null : id })}
          />
        ) : (
          <p className="muted">
            Add an example table, or drop a spreadsheet on this page, and the chances can follow its
            rows.
          </p>
        )}
        {link && sheet && <Imagined link={link} />}
      </PanelSection>
      {link && sheet && <Linked link={link} sheet={sheet} />}
      <SampleForm />
    </>
  );
}

function Imagined({ link }: { link: Link }) {
  const gesture = useRef(newId());
  return (
    <>
      <Slider
        key={link.sheet}
        label="My own numbers count as"
        minValue={0}
        maxValue={IMAGINED.length - 1}
        value={IMAGINED.findLastIndex((cases) => cases <= link.imagined)}
        format={() => count(link.imagined, "case")}
        onChange={(step) =>
          edit(
            { kind: "set_link", imagined: IMAGINED[step] },
            { gesture: gesture.current, replaceable: true },
          )
        }
        onChangeEnd={() => Object.assign(gesture, { current: newId() })}
      />
      <p className="muted">
        {link.imagined > 0
          ? "In each row, so that one example cannot make anything certain."
          : "Only the examples count, so one of them can make a chance 0 or 1."}
      </p>
    </>
  );
}

function Linked({ link, sheet }: { link: Link; sheet: Sheet }) {
  const { result, refusal } = useView({ kind: "link_report" });
  const rows = useDocument((document) => document.rows.get(sheet.id)?.count ?? 0);
  const open = (
    <Button size="small" variant="quiet" icon={Table2} onPress={() => showSheet(sheet.id)}>
      {count(rows, "row")}
    </Button>
  );
  return (
    <>
      <PanelSection title="Nodes and their columns" action={open}>
        {refusal && <Banner tone="danger">{refusal.message}</Banner>}
        {result && <Matches link={link} sheet={sheet} report={result} />}
      </PanelSection>
      <PanelSection title={<Term textbook="Expectation-maximisation (EM)">Missing cells</Term>}>
        <Switch
          isSelected={link.uses_em}
          onChange={(uses_em) => edit({ kind: "set_link", uses_em })}
        >
          Work out what they probably were
        </Switch>
        {result && <Progress link={link} report={result} />}
        <div className="fit-actions">
          <Button size="small" onPress={() => edit({ kind: "keep_fitted" })}>
            Keep these numbers and unlink
          </Button>
        </div>
      </PanelSection>
    </>
  );
}

function Progress({
  link,
  report: { progress, rounds, trouble },
}: {
  link: Link;
  report: LinkReport;
}) {
  if (trouble) return <Banner tone="warning">Only known cells are counted. {trouble}</Banner>;
  if (progress < 1) {
    return (
      <div className="fit-progress">
        <ProgressBar label={`Round ${rounds + 1}`} value={progress} />
        <Button size="small" onPress={() => edit({ kind: "set_link", uses_em: false })}>
          Cancel
        </Button>
      </div>
    );
  }
  const withEm = rounds > 0 ? `Done in ${count(rounds, "round")}.` : "No cell is missing.";
  return (
    <p className="muted" role="status">
      {link.uses_em
        ? withEm
        : "Each table counts only the rows in which its node and parents are known."}
    </p>
  );
}
