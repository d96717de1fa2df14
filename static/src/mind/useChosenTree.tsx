import { type ReactNode, useState } from "react";
import { inOrder, useDocument } from "../document/store";
import { Select } from "../ui/Select";

/** The tree that the characters run, and a control to choose it where there are several. */
export function useChosenTree(): [string | undefined, ReactNode] {
  const trees = inOrder(useDocument((document) => document.trees));
  const [chosen, choose] = useState<string>();
  const tree = (trees.find(({ id }) => id === chosen) ?? trees[0])?.id;
  const chooser = trees.length > 1 && (
    <Select
      label="The tree that they run"
      hideLabel
      options={trees.map(({ id, name }) => ({ id, label: name }))}
      value={tree ?? null}
      onChange={choose}
    />
  );
  return [tree, chooser];
}
