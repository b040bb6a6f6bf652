import type { VNode } from "preact";
import { printed } from "../../dice/wording.ts";
import type { Step, Throw } from "../../engine/result.ts";

export function Dice({ thrown, limit }: { thrown: Throw; limit: number }): VNode {
  const { faces, dropped, value, byHand, dice } = thrown;
  const shape = `die d${/d(\d+|%)/.exec(dice)?.[1]?.replace(/^(100|%)$/, "10")}`;
  if (!faces) return <b class={byHand ? "die by-hand" : shape}>{printed(value)}</b>;
  return (
    <>
      {faces.slice(0, limit).map((face, index) => (
        <b key={index} class={dropped?.includes(index) ? "die dropped" : shape}>
          {printed(face)}{" "}
        </b>
      ))}
      {faces.length > limit && <small>+{faces.length - limit} more</small>}
    </>
  );
}

/** What a step was for, and how its dice became its total. */
export function detailOf({ name, detail, throws: [thrown], total }: Step): string {
  const sum =
    thrown &&
    total !== undefined &&
    (thrown.faces?.length === 1 ? thrown.dice.replace(/^1d/, "d") : `${thrown.dice} = ${printed(total)}`);
  return `${name}: ${detail ?? sum}`;
}

const MAX_STEPS = 12;
const MAX_FACES = 12;

export function Trail({ steps }: { steps: Step[] }): VNode {
  return (
    <span id="trail">
      {steps.slice(0, MAX_STEPS).map((step, index) => (
        <span class="step" key={index}>
          <span class="dice">
            {step.throws.slice(0, MAX_FACES).map((thrown) => (
              <Dice key={thrown.key} thrown={thrown} limit={MAX_FACES} />
            ))}
          </span>
          <span class="detail">{detailOf(step)} </span>
          <span class="verdict">{step.verdict} </span>
        </span>
      ))}
      {steps.length > MAX_STEPS && <small>and {steps.length - MAX_STEPS} more steps</small>}
    </span>
  );
}
