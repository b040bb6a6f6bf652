import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Distribution, distributionOf } from "../../dice/distribution.ts";
import { boundsOf, type Expression } from "../../dice/expression.ts";
import { comparesTotals } from "../../dice/sums.ts";
import { grouped, printed } from "../../dice/wording.ts";
import { uncertainPercent } from "../../engine/chance.ts";
import { Icon } from "../controls/icon.tsx";
import "./dice-odds.css";

const MAX_BARS = 60;

function summarise({ ways, outOf }: Distribution) {
  const peak = ways.reduce((most, [, count]) => Math.max(most, count), 0);
  // Tails too low to see would squeeze the rest of the chart into a spike.
  const visible = ways.length > MAX_BARS ? ways.filter(([, count]) => count > peak / 1000) : ways;
  const first = visible[0]?.[0] ?? 0;
  const last = visible.at(-1)?.[0] ?? 0;
  const width = Math.ceil((last - first + 1) / MAX_BARS);
  const bars = Array<number>(Math.ceil((last - first + 1) / width)).fill(0);
  for (const [total, count] of visible) {
    const index = Math.floor((total - first) / width);
    bars[index] = (bars[index] ?? 0) + count;
  }
  const mean = ways.reduce((sum, [total, count]) => sum + total * (count / outOf), 0);
  return { first, last, width, bars, mean: Number(mean.toFixed(2)) + 0 };
}

function Chart({ dice, distribution }: { dice: Expression; distribution: Distribution }): VNode {
  const { first, last, width, bars, mean } = useMemo(() => summarise(distribution), [distribution]);
  const [target, setTarget] = useState(Math.ceil(mean));
  const [low, high] = boundsOf(dice);
  const ways = distribution.ways.reduce((sum, [total, count]) => sum + (total >= target ? count : 0), 0);
  const chance =
    target <= low ? "100%" : target > high ? "0%" : uncertainPercent(ways / distribution.outOf, 1);
  const tallest = Math.max(...bars);
  const path = (reaches: boolean) =>
    bars
      .map((count, index) =>
        first + (index + 1) * width > target === reaches
          ? `M${index + 0.5} 1v${(-count / tallest).toFixed(3)}`
          : "",
      )
      .join("");
  const step = (by: number, name: string, icon: "minus" | "plus") => {
    const isPossible = target + by >= low && target + by <= high;
    return (
      <button
        type="button"
        class="icon-button accent"
        data-repeats
        aria-label={`${name} At least`}
        aria-disabled={!isPossible}
        onClick={() => isPossible && setTarget(target + by)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <>
      <p aria-live="polite">
        <b>
          At least {printed(target)}: {chance}{" "}
        </b>
        <small>
          Mean {printed(mean)}
          {distribution.cutOff && ". Leaves out explosions rarer than 1 in a billion"}
        </small>
      </p>
      <div class="chart-row">
        {step(-1, "Lower", "minus")}
        <div class="chart">
          <svg viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path d={path(false)} />
            <path class="reaches" d={path(true)} />
          </svg>
          <small>
            <span>{printed(first)} </span>
            <span>{printed(last)} </span>
          </small>
          <input
            type="range"
            aria-label="At least"
            min={Math.min(first, target)}
            max={Math.max(last, target)}
            value={target}
            onInput={(event) => setTarget(event.currentTarget.valueAsNumber)}
          />
        </div>
        {step(1, "Raise", "plus")}
      </div>
    </>
  );
}

/** Dice that are compared with a target come to 1 or 0, which needs no chart. */
function SuccessChance({ distribution: { ways, outOf } }: { distribution: Distribution }): VNode {
  const successes = ways.find(([total]) => total === 1)?.[1] ?? 0;
  const certain = successes ? "100%" : "0%";
  return <b>Success: {ways.length > 1 ? uncertainPercent(successes / outOf, 1) : certain}</b>;
}

export function DiceOdds({ dice }: { dice: Expression }): VNode | undefined {
  const distribution = useMemo(() => distributionOf(dice), [dice]);
  const [low, high] = boundsOf(dice);
  const isCheck = comparesTotals(dice);
  if (low === high && !isCheck) return;
  const bounded = Number.isFinite(low + high);
  return (
    <section aria-label="Odds" class="dice-odds">
      {!distribution ? (
        <small>
          The chart and mean are left out: there are too many ways for these dice to fall.
          {bounded && ` Totals run from ${grouped(low)} to ${grouped(high)}.`}
        </small>
      ) : isCheck ? (
        <SuccessChance distribution={distribution} />
      ) : (
        <Chart dice={dice} distribution={distribution} />
      )}
    </section>
  );
}
