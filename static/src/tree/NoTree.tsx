import { Network } from "lucide-react";
import type { Refusal } from "../connection/protocol";
import { EmptyState } from "../ui/EmptyState";

/** A side panel with no tree to speak of. It stays blank while the first answer is on its way. */
export function NoTree({ refusal, title }: { refusal: Refusal | null; title: string }) {
  return (
    refusal && (
      <EmptyState icon={Network} title={title}>
        {refusal.message}
      </EmptyState>
    )
  );
}
