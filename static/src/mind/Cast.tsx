import { Dices, Users } from "lucide-react";
import { inOrder, useDocument } from "../document/store";
import { show, showTree } from "../editor/screens";
import { Button, IconButton } from "../ui/Button";
import { BandChip } from "./BandChip";
import { actionName, describeOdds, useCast } from "./conduct";
import { useDecisions, useRun } from "./run";
import "./Cast.css";

/** The cast under the network, once there are personalities and a tree for them to run. */
export function NetworkCast() {
  const tree = useDocument(({ trees }) => inOrder(trees)[0]?.id);
  const hasCast = useDocument(({ personalities }) => personalities.size > 0);
  return hasCast && tree && <Cast tree={tree} isAway />;
}

/** Every personality with its band and action. Away from the tree, there is no roll to show. */
export function Cast({ tree, isAway }: { tree: string; isAway?: boolean }) {
  const personalities = useDocument((document) => document.personalities);
  const scales = inOrder(useDocument((document) => document.scales));
  const chosen = useRun((run) => run.personality);
  const { result, refusal } = useCast(tree);
  const rolled = useDecisions(isAway ? undefined : tree).result?.paths;
  const members = Object.entries(result?.members ?? {});
  const lit = chosen && personalities.has(chosen) ? chosen : members[0]?.[0];

  function light(personality: string) {
    useRun.setState({ personality, shown: null });
    if (isAway) showTree(tree);
  }
  const roll = () => useRun.setState(({ seed }) => ({ seed: seed + 1, shown: null }));

  return (
    <section className="cast" aria-label="Cast">
      <div className="cast-members">
        {!result && <span className="muted">{refusal?.message ?? "Deciding…"}</span>}
        {members.map(([id, { strips, conduct }]) => (
          <button
            key={id}
            type="button"
            className="cast-member"
            aria-pressed={isAway ? undefined : id === lit}
            title="Show its path through the tree"
            onClick={() => light(id)}
          >
            <span className="truncate">{personalities.get(id)?.name ?? "Anyone"}</span>{" "}
            {scales.map((scale) => (
              <BandChip key={scale.id} scale={scale} band={strips[scale.id]?.band} />
            ))}{" "}
            {conduct?.is_random && <Dices size={14} role="img" aria-label="by chance" />}
            <strong className="truncate">
              {conduct ? describeOdds(conduct.odds) : "cannot decide"}
            </strong>
            {conduct?.is_random && rolled?.[id] && (
              <span className="muted truncate"> rolled {actionName(rolled[id].action)}</span>
            )}
          </button>
        ))}
      </div>
      {!isAway && members.some(([, { conduct }]) => conduct?.is_random) && (
        <Button size="small" icon={Dices} onPress={roll}>
          Roll again
        </Button>
      )}
      <IconButton
        icon={Users}
        size="small"
        label="Edit the personalities"
        onPress={() => show({ kind: "characters" })}
      />
    </section>
  );
}
