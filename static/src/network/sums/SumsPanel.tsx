import { lazy, Suspense } from "react";
import { FocusPicker } from "./FocusPicker";

// KaTeX is large, and only this tab needs it.
const Derivation = lazy(() => import("./Derivation"));

export function SumsPanel() {
  return (
    <FocusPicker>
      {(node, state) => (
        <Suspense>
          <Derivation key={node} node={node} state={state} />
        </Suspense>
      )}
    </FocusPicker>
  );
}
