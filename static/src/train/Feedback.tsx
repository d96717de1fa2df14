import { ThumbsDown, ThumbsUp } from "lucide-react";
import { type FormEvent, useState } from "react";
import type { TrainingOffer } from "../connection/protocol";
import { Button } from "../ui/Button";
import { Slider } from "../ui/Slider";

const MOST_BUTTONS = 12;

interface FeedbackProps {
  offer: TrainingOffer;
  /** Resolves to whether the example was added. */
  onTeach: (answer: string, isNumber: boolean) => Promise<boolean>;
}

/** The ways to answer a situation, which depend on what the target holds. */
export function Feedback({ offer, onTeach }: FeedbackProps) {
  const { takes, actions, target } = offer;
  return (
    <>
      {(takes === "reward" || takes === "either") && (
        <Reward onGive={(reward) => onTeach(String(reward), true)} />
      )}
      {takes === "action" && (
        <fieldset className="train-actions">
          <legend className="muted">The right {target} is</legend>
          {actions.slice(0, MOST_BUTTONS).map((action) => (
            <Button key={action} onPress={() => onTeach(action, false)}>
              <span className="truncate">{action}</span>
            </Button>
          ))}
        </fieldset>
      )}
      {takes !== "reward" && <TypedAnswer offer={offer} onTeach={onTeach} />}
    </>
  );
}

function signed(reward: number): string {
  return `${reward < 0 ? "−" : reward > 0 ? "+" : ""}${Math.abs(reward)}`;
}

function Reward({ onGive }: { onGive: (reward: number) => void }) {
  const [reward, setReward] = useState(0);
  return (
    <>
      <div className="train-actions">
        <Button icon={ThumbsDown} onPress={() => onGive(-1)}>
          Punish −1
        </Button>
        <Button icon={ThumbsUp} onPress={() => onGive(1)}>
          Reward +1
        </Button>
      </div>
      <div className="train-row">
        <Slider
          label="Or in between"
          minValue={-1}
          maxValue={1}
          step={0.1}
          value={reward}
          onChange={setReward}
          format={signed}
        />
        <Button onPress={() => onGive(reward)}>Give</Button>
      </div>
    </>
  );
}

function TypedAnswer({ offer: { takes, target }, onTeach }: FeedbackProps) {
  const [text, setText] = useState("");
  const isNumber = takes === "number";
  const label = isNumber ? `The right ${target}` : "Or name the right answer";
  async function submit(event: FormEvent) {
    event.preventDefault();
    if (await onTeach(text, isNumber)) setText("");
  }
  return (
    <form className="train-row" onSubmit={submit}>
      <input
        className="input"
        aria-label={label}
        placeholder={label}
        inputMode={isNumber ? "decimal" : "text"}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" isDisabled={!text.trim()}>
        Teach
      </Button>
    </form>
  );
}
