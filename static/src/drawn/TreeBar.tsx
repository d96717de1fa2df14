import { CircleCheck, Play, Trash2, TriangleAlert } from "lucide-react";
import { selectOnly } from "../canvas/state";
import { reveal } from "../canvas/viewport";
import { edit } from "../connection/edits";
import type { TakenPath, TreeProblem } from "../connection/protocol";
import { useDocument } from "../document/store";
import { Button, IconButton } from "../ui/Button";
import { count } from "../ui/format";
import { InlineName } from "../ui/InlineName";
import { Popover } from "../ui/Popover";
import { toast } from "../ui/Toasts";

const MOST_LISTED = 100;

interface TreeBarProps {
  tree: string;
  problems: readonly TreeProblem[];
  path: TakenPath | null;
}

function goTo(step: string): void {
  selectOnly([step]);
  reveal([step]);
}

/** The tree's name, its problems, and what it does now. */
export function TreeBar({ tree, problems, path }: TreeBarProps) {
  const name = useDocument(({ trees }) => trees.get(tree)?.name ?? "");
  const last = path?.steps.at(-1);
  async function remove() {
    if (!(await edit({ kind: "delete_tree", tree })))
      toast(`Deleted ${name}. Undo brings it back.`);
  }
  return (
    <div className="tree-bar">
      <div className="floating">
        <InlineName
          label="Tree name"
          value={name}
          onCommit={(name) => edit({ kind: "rename_tree", tree, name })}
        />
        <IconButton icon={Trash2} size="small" label="Delete this tree" onPress={remove} />
      </div>
      <div className="floating">
        <Problems problems={problems} />
      </div>
      <div className="floating tree-outcome" role="status" aria-label="Action now">
        {path && (
          <Button
            variant="quiet"
            size="small"
            icon={path.action ? Play : undefined}
            isDisabled={!last}
            onPress={() => last && goTo(last)}
          >
            <span className="truncate">{path.action ?? path.dead_end}</span>
          </Button>
        )}
      </div>
    </div>
  );
}

function Problems({ problems }: Pick<TreeBarProps, "problems">) {
  const hasAny = problems.length > 0;
  const trigger = (
    <Button
      variant="quiet"
      size="small"
      className={hasAny ? "has-problems" : undefined}
      icon={hasAny ? TriangleAlert : CircleCheck}
    >
      {hasAny ? count(problems.length, "problem") : "No problems"}
    </Button>
  );
  return (
    <Popover trigger={trigger} label="Problems" placement="bottom start">
      {({ close }) => (
        <ul className="tree-problems">
          {problems.slice(0, MOST_LISTED).map(({ kind, step, branch, message }) => (
            <li key={`${kind} ${step} ${branch}`}>
              <button
                type="button"
                onClick={() => {
                  close();
                  goTo(step);
                }}
              >
                {message}
              </button>
            </li>
          ))}
          {problems.length > MOST_LISTED && (
            <li className="muted">and {problems.length - MOST_LISTED} more</li>
          )}
          {!hasAny && (
            <li className="muted">
              Loose branches, stray steps and tests that can never pass would be listed here.
            </li>
          )}
        </ul>
      )}
    </Popover>
  );
}
