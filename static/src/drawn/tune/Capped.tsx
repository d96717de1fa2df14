import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button";

const FIRST = 12;
const MORE = 100;

interface CappedProps<Item> {
  items: readonly Item[];
  children: (shown: Item[]) => ReactNode;
}

/** The start of a long list, and a button for more. */
export function Capped<Item>({ items, children }: CappedProps<Item>) {
  const [most, setMost] = useState(FIRST);
  const left = items.length - most;
  return (
    <>
      {children(items.slice(0, most))}
      {left > 0 && (
        <Button size="small" variant="quiet" onPress={() => setMost(most + MORE)}>
          Show {Math.min(left, MORE)} more
        </Button>
      )}
    </>
  );
}
