import { EyeOff } from "lucide-react";
import { edit } from "../connection/edits";
import type { Assessed } from "../connection/protocol";
import { Banner } from "../ui/Banner";
import { Button } from "../ui/Button";

export function Overfitting({ sheet, found }: { sheet: string; found: Assessed }) {
  const [symptom, cause] = found.overfitting;
  const column = found.culprit;
  return (
    <Banner tone="warning">
      <div className="overfitting">
        <p>
          <strong>Overfitting.</strong> {symptom}
        </p>
        {cause && <p>{cause}</p>}
        {column && (
          <Button
            size="small"
            icon={EyeOff}
            onPress={() => edit({ kind: "set_column", sheet, column, role: "ignored" })}
          >
            Ignore this column
          </Button>
        )}
      </div>
    </Banner>
  );
}
