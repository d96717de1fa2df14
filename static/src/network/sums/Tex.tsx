import katex from "katex";
import { useLayoutEffect, useRef } from "react";
import "katex/dist/katex.css";

/**
 * A piece of notation. Users' names never pass through here: they stand between the pieces as
 * ordinary text, which also lets a long formula wrap.
 */
export function Tex({ children }: { children: string }) {
  const span = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (span.current) katex.render(children, span.current, { output: "html" });
  }, [children]);
  return <span ref={span} />;
}
