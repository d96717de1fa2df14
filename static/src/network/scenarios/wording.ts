import type { Finding } from "../../connection/protocol";
import { useDocument } from "../../document/store";
import { describeFinding } from "../EvidenceChips";

/** A scenario's findings in words, oldest first. */
export function useEvidenceText(findings: readonly Finding[], separator = ", then "): string {
  return useDocument(({ nodes }) => {
    const parts = findings.flatMap((finding) => {
      const node = nodes.get(finding.id);
      return node ? describeFinding(finding, node) : [];
    });
    return parts.join(separator) || "Nothing observed";
  });
}
