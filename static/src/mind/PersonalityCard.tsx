import { ArrowLeft, ArrowRight, Copy, Dices, Ellipsis, GitFork, Trash2 } from "lucide-react";
import { edit } from "../connection/edits";
import type { CastNow, Conduct, Personality, Scale } from "../connection/protocol";
import { newId } from "../connection/socket";
import { showTree } from "../editor/screens";
import { IconButton } from "../ui/Button";
import { CommandItems } from "../ui/CommandMenu";
import { InlineName } from "../ui/InlineName";
import { Menu } from "../ui/Menu";
import { Slider } from "../ui/Slider";
import { describeOdds } from "./conduct";
import { useRun } from "./run";
import { Strip } from "./Strip";
import { useSliding } from "./useSliding";
import "./PersonalityCard.css";

interface CardProps {
  personality: Personality;
  index: number;
  isLast: boolean;
  scales: Scale[];
  tree: string | undefined;
  cast: CastNow | null;
}

export function PersonalityCard(props: CardProps) {
  const { personality, scales, tree, cast } = props;
  const { id, name } = personality;
  const member = cast?.members[id];
  const softness = useSliding(personality.softness, (to) => ({
    kind: "change_personality",
    personality: id,
    softness: to,
  }));
  return (
    <article className="personality" aria-label={name}>
      <header>
        <InlineName
          label="Personality name"
          value={name}
          onCommit={(to) => edit({ kind: "change_personality", personality: id, name: to })}
        />
        <Actions {...props} />
      </header>
      <div>{tree && member && <Doing conduct={member.conduct} />}</div>
      <div className="personality-strips">
        {scales.map((scale) => {
          const [strip, belief] = [member?.strips[scale.id], cast?.beliefs[scale.id]];
          return strip && <Strip key={scale.id} {...{ personality, scale, strip, belief }} />;
        })}
        {scales.length > 0 && (
          <Slider
            label="Softness"
            format={(value) => (value ? `limits blur over ${value} points` : "crisp limits")}
            value={Math.round(softness.value * 100)}
            onChange={(to) => softness.move(to / 100)}
            onChangeEnd={softness.end}
          />
        )}
      </div>
    </article>
  );
}

function Doing({ conduct }: { conduct: Conduct | null }) {
  const steps = conduct ? [...conduct.words, ...(conduct.is_random ? ["at random"] : [])] : [];
  return (
    <div className="conduct">
      <div className="conduct-action">
        {conduct?.is_random && <Dices size={18} aria-hidden />}
        <output aria-label="Action">
          {conduct ? describeOdds(conduct.odds) : "cannot decide"}
        </output>
      </div>
      <p className="muted">{conduct?.dead_end ?? steps.join(" → ")}</p>
    </div>
  );
}

function Actions({ personality: { id, name }, index, isLast, tree }: CardProps) {
  const moveTo = (to: number) => () =>
    edit({ kind: "move_personality", personality: id, index: to });
  function showPath() {
    useRun.setState({ personality: id, shown: null });
    if (tree) showTree(tree);
  }
  const duplicate = () => edit({ kind: "add_personality", personality: newId(), like: id });
  const remove = () => edit({ kind: "delete_personality", personality: id });
  return (
    <Menu trigger={<IconButton icon={Ellipsis} size="small" label={`Actions for ${name}`} />}>
      <CommandItems
        groups={[
          [{ label: "Show its path", icon: GitFork, run: showPath, isDisabled: !tree }],
          [
            { label: "Duplicate", icon: Copy, run: duplicate },
            { label: "Move earlier", icon: ArrowLeft, run: moveTo(index - 1), isDisabled: !index },
            { label: "Move later", icon: ArrowRight, run: moveTo(index + 1), isDisabled: isLast },
          ],
          [{ label: "Delete", icon: Trash2, run: remove, danger: true }],
        ]}
      />
    </Menu>
  );
}
