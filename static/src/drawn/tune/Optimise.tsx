import { Sparkles, X } from "lucide-react";
import { useState } from "react";
import { edit } from "../../connection/edits";
import type { TreeOffer } from "../../connection/protocol";
import { newId } from "../../connection/socket";
import { useIsStale, useView } from "../../connection/views";
import { showTree } from "../../editor/screens";
import { Banner } from "../../ui/Banner";
import { Button } from "../../ui/Button";
import { percent } from "../../ui/format";
import { ProgressBar } from "../../ui/ProgressBar";
import type { Basis } from "./basis";
import { amount, FIGURES } from "./figures";
import { laidOut } from "./placing";

const MOST_TESTS = 4;

/** The search runs only while its answer is on show. */
export function Optimise({ basis }: { basis: Basis }) {
  const [isOpen, setOpen] = useState(false);
  const view = isOpen ? ({ kind: "optimised_tree", ...basis } as const) : null;
  const { result, refusal } = useView(view);
  const isStale = useIsStale(view);
  const offer = result?.offer;

  async function take(offer: TreeOffer, copy: string | null) {
    const arrangement = laidOut(offer.arrangement);
    if (await edit({ kind: "rearrange_tree", tree: basis.tree, arrangement, copy_as: copy }))
      return;
    setOpen(false);
    if (copy) showTree(copy);
  }

  return (
    <>
      <Button icon={isOpen ? X : Sparkles} aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        {isOpen ? "Keep it as it is" : "Optimise"}
      </Button>
      {isOpen && !result && !refusal && <ProgressBar label="Looking for a cheaper tree" />}
      {refusal && <Banner tone="warning">{refusal.message}</Banner>}
      {result && !offer && <Banner>Found nothing cheaper that decides the same.</Banner>}
      {offer && (
        <div className="tune-offer">
          <p role="status">
            <strong>{percent(1 - offer.after.cost / offer.before.cost)} cheaper</strong>, and it
            decides the same in every possible situation.
          </p>
          <BeforeAndAfter offer={offer} />
          <div className="tune-pair">
            <Button variant="primary" isDisabled={isStale} onPress={() => take(offer, null)}>
              Apply
            </Button>
            <Button isDisabled={isStale} onPress={() => take(offer, newId())}>
              Add as a copy
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

function BeforeAndAfter({ offer: { before, after, tests } }: { offer: TreeOffer }) {
  const rows = [
    ...FIGURES.map(({ name, write }) => [name, write(before), write(after)]),
    ["Steps", amount(before.steps), amount(after.steps)],
    ...tests
      .slice(0, MOST_TESTS)
      .map(([label, ...made]) => [
        `Asks “${label}”`,
        ...made.map((share) => `${amount(Math.round(share * 1000) / 10)}%`),
      ]),
  ];
  return (
    <table className="tune-table" aria-label="Before and after">
      <thead>
        <tr>
          <td />
          <th>Before</th>
          <th>After</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, old, now]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="muted">{old}</td>
            <td>{now}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
