import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useView } from "../../connection/views";
import { useEditor } from "../../editor/state";
import { Banner } from "../../ui/Banner";
import { IconButton } from "../../ui/Button";
import { symbolText } from "./Chance";
import { Equation } from "./Equation";
import "./Derivation.css";

export default function Derivation({ node, state }: { node: string; state: string }) {
  const [opened, setOpened] = useState<string[]>([]);
  const [wanted, setWanted] = useState<string | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const view = { kind: "sums", target: node, state, opened } as const;
  const { result, refusal } = useView(view, { keepPrevious: true });

  useEffect(() => () => useEditor.setState({ docked: null, markedCell: null }), []);

  useEffect(() => {
    const place = result?.equations.findIndex(({ left }) => wanted && left.key === wanted) ?? -1;
    const step = list.current?.children[place];
    if (!(step instanceof HTMLElement)) return;
    step.focus({ preventScroll: true });
    step.scrollIntoView({ block: "nearest" });
    setWanted(null);
  }, [result, wanted]);

  if (refusal) return <Banner tone="warning">{refusal.message}</Banner>;
  if (!result) return <p className="muted">Working it out…</p>;
  const { equations, notes, is_whole } = result;
  const terms = equations.flatMap(({ products }) => products.flat());

  function open(key: string) {
    if (!is_whole && !opened.includes(key)) setOpened([...opened, key]);
    setWanted(key);
  }

  function close(place: number) {
    const key = equations[place]?.left.key;
    const source = equations.find(({ products, divisor }) =>
      [divisor, ...products.flat()].some((term) => term?.key === key),
    );
    setOpened(opened.filter((each) => each !== key));
    setWanted(source?.left.key ?? null);
  }

  return (
    <>
      <ol ref={list} className="sums-steps" aria-label="Steps">
        {equations.map((equation, place) => (
          <li key={equation.left.key} tabIndex={-1} aria-label={symbolText(equation.left)}>
            <header>
              <h3>{equation.title}</h3>
              {place > 0 && !is_whole && (
                <IconButton
                  icon={X}
                  size="small"
                  label="Close this step"
                  onPress={() => close(place)}
                />
              )}
            </header>
            <Equation equation={equation} onOpen={open} />
            {[...equation.notes, ...(place === 0 ? notes : [])].map((note) => (
              <p key={note} className="muted">
                {note}
              </p>
            ))}
          </li>
        ))}
      </ol>
      <div className="sums-key muted">
        {(!is_whole || equations.length > 1) && (
          <p>
            {!is_whole && "The whole sum is long. "}Click a <span className="sums-term">boxed</span>{" "}
            number to see how it is worked out.
          </p>
        )}
        {terms.some(({ entry }) => entry) && (
          <p>
            Point at an <span className="sums-entry">underlined</span> number to find it in its
            table.
          </p>
        )}
      </div>
    </>
  );
}
