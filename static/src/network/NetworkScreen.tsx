import { inOrder, useDocument } from "../document/store";

export function NetworkScreen() {
  const nodes = useDocument((document) => document.nodes);
  return (
    <ul>
      {inOrder(nodes).map((node) => (
        <li key={node.id}>{node.name}</li>
      ))}
    </ul>
  );
}
