import { ArrowUp, Maximize2, Plus, X } from "lucide-react";
import { useState } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { Frequencies } from "../../connection/protocol";
import { useView } from "../../connection/views";
import { Banner } from "../../ui/Banner";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { TextField } from "../../ui/TextField";
import { FocusPicker, useNodeOptions } from "../sums/FocusPicker";
import { CaseTree } from "./CaseTree";
import { Icons, kindsOf } from "./Icons";
import "./CountPanel.css";

const MOST_NODES = 3;
const LONGEST_NOUN = 40;
/** Up to this many icons, their shapes can be told apart. */
const MOST_LEGIBLE = 200;

/** What the cases are called, by the document's address. */
const useNouns = create(persist(() => ({}) as Record<string, string>, { name: "hunchwork-nouns" }));

export function CountPanel() {
  return (
    <FocusPicker>{(node, state) => <Count key={node} node={node} state={state} />}</FocusPicker>
  );
}

function Count({ node, state }: { node: string; state: string }) {
  const [nodes, setNodes] = useState<string[]>([]);
  const [isLarge, setLarge] = useState(false);
  const noun = useNouns((nouns) => nouns[location.pathname] ?? "");
  const view = { kind: "frequencies", target: node, state, nodes, noun } as const;
  const { result, refusal } = useView(view, { keepPrevious: true });
  const shown = result?.levels.map((level) => level.node) ?? nodes;
  return (
    <>
      {refusal && <Banner tone="warning">{refusal.message}</Banner>}
      {!refusal && !result && <p className="muted">Counting…</p>}
      {result && (
        <>
          <Picture frequencies={result} />
          <Button icon={Maximize2} onPress={() => setLarge(true)}>
            Show it larger
          </Button>
          <Dialog
            title="Counting cases"
            width={1180}
            isOpen={isLarge}
            onClose={() => setLarge(false)}
          >
            <Picture frequencies={result} isLarge />
          </Dialog>
        </>
      )}
      {shown.length > 0 && <Order nodes={shown} onChange={setNodes} />}
      <TextField
        label="What the cases are"
        placeholder="cases, or boxes, nights, patients…"
        maxLength={LONGEST_NOUN}
        value={noun}
        onCommit={(text) => useNouns.setState({ [location.pathname]: text })}
      />
    </>
  );
}

function columnsFor(icons: number, isLarge = false): number {
  if (isLarge && icons === 100) return 10;
  return icons <= MOST_LEGIBLE ? 20 : icons <= 1000 ? 50 : 125;
}

function Picture({ frequencies, isLarge }: { frequencies: Frequencies; isLarge?: boolean }) {
  const { total, sentence, exact, branches } = frequencies;
  const kinds = kindsOf(branches);
  const told = kinds.filter(({ look }) => look === "solid");
  const among = told.reduce((sum, { count }) => sum + count, 0);
  return (
    <div className="count-picture" data-large={isLarge || undefined}>
      <p className="count-sentence" aria-live="polite">
        {sentence}
        {exact && <span className="muted"> Before rounding, that share is {exact}.</span>}
      </p>
      <div className="count-icons">
        <Icons
          kinds={kinds}
          columns={columnsFor(total, isLarge)}
          label={`One icon for each of ${total}`}
        />
        {total > MOST_LEGIBLE && among > 0 && among <= total / 10 && (
          <>
            <p className="muted">A closer look at the first {among}:</p>
            <Icons kinds={told} columns={columnsFor(among)} label={`The first ${among}`} />
          </>
        )}
      </div>
      <CaseTree {...frequencies} />
    </div>
  );
}

function Order({ nodes, onChange }: { nodes: string[]; onChange: (nodes: string[]) => void }) {
  const options = useNodeOptions();
  const spare = options.find(({ id }) => !nodes.includes(id));
  /** Choosing a node that is in the list already swaps the two. */
  function put(id: string, instead: string) {
    onChange(nodes.map((each) => (each === instead ? id : each === id ? instead : each)));
  }
  return (
    <div className="field">
      <span className="field-label">Split the cases by</span>
      <ol className="panel-rows count-order" aria-label="Split the cases by">
        {nodes.map((node, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays with the place
          <li key={place}>
            <Select
              label={`Split ${place + 1}`}
              hideLabel
              options={options}
              value={node}
              onChange={(id) => put(id, node)}
            />
            <IconButton
              icon={ArrowUp}
              label="Split by this sooner"
              isDisabled={place === 0}
              onPress={() => put(nodes[place - 1] ?? node, node)}
            />
            <IconButton
              icon={X}
              label="Do not split by this"
              isDisabled={nodes.length < MOST_NODES}
              onPress={() => onChange(nodes.filter((each) => each !== node))}
            />
          </li>
        ))}
      </ol>
      {spare && nodes.length < MOST_NODES && (
        <Button
          variant="quiet"
          icon={Plus}
          onPress={() => onChange(nodes.toSpliced(-1, 0, spare.id))}
        >
          Split by another node
        </Button>
      )}
    </div>
  );
}
