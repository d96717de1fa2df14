import { type KeyboardEvent, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Offer } from "../../connection/protocol";
import { ask, useView } from "../../connection/views";
import "../../ui/TextField.css";

interface QuestionBoxProps {
  text: string;
  onChange: (text: string) => void;
  onSubmit: () => void;
}

/** The suggestions lie in a strip, as a list that dropped down would cover the answer. */
export function QuestionBox({ text, onChange, onSubmit }: QuestionBoxProps) {
  const id = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const [caret, setCaret] = useState(text.length);
  const [chosen, setChosen] = useState<number | null>(null);
  const typed = text.slice(0, caret);
  const { result } = useView({ kind: "offers", typed }, { keepPrevious: true });
  const offers = result?.offers ?? [];
  const isInWord = /[^\s(]$/.test(typed);
  const active = chosen ?? (isInWord ? 0 : -1);

  async function take(index: number) {
    // Fast typing can be ahead of the suggestions on screen.
    const fresh = result?.typed === typed ? result : await ask({ kind: "offers", typed });
    const offer: Offer | undefined = fresh.offers[index];
    if (!offer || input.current?.value !== text) return;
    const rest = text.slice(caret).replace(isInWord ? /^[\p{L}\p{N}_]* ?/u : /^ /, "");
    const head = offer.text.trimEnd() + (/^[,)]/.test(rest) ? "" : " ");
    flushSync(() => change(head + rest, head.length));
    input.current.focus();
    input.current.setSelectionRange(head.length, head.length);
  }

  function change(value: string, position: number) {
    onChange(value);
    setCaret(position);
    setChosen(null);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const canTake = active >= 0 && active < offers.length;
    if (step && offers.length > 0) {
      const next = ((active < 0 && step < 0 ? 0 : active) + step + offers.length) % offers.length;
      setChosen(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Tab" && canTake) void take(active);
    else if (event.key === "Enter" && canTake && chosen !== null) void take(active);
    else if (event.key === "Enter") onSubmit();
    else if (event.key === "Escape" && canTake) setChosen(-1);
    else return;
    event.preventDefault();
  }

  return (
    <div className="ask-box">
      <textarea
        ref={input}
        className="input"
        rows={1}
        aria-label="Question"
        aria-autocomplete="list"
        aria-controls={id}
        aria-activedescendant={offers[active] && `${id}-${active}`}
        placeholder="Ask for a probability: P(A, B | C)"
        autoCapitalize="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => change(target.value, target.selectionStart)}
        onSelect={({ currentTarget }) => setCaret(currentTarget.selectionStart)}
        onKeyDown={onKeyDown}
      />
      <div
        id={id}
        role="listbox"
        aria-label="Suggestions"
        aria-orientation="horizontal"
        tabIndex={-1}
      >
        {offers.map((offer, index) => (
          <button
            key={`${offer.label}\n${offer.text}`}
            id={`${id}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            title={offer.detail}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(index)}
          >
            {offer.label}
          </button>
        ))}
      </div>
    </div>
  );
}
