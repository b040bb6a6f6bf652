import { boundsOf, evaluate, poolsOf } from "../dice/expression.ts";
import { pickWeighted, type Random, type Thrown, throwPool } from "../dice/throw.ts";
import { covers, type Stretch } from "../tables/stretches.ts";
import { distributionFor, expressionFor } from "./formula.ts";

const MAX_TRIES = 40;

/** Whether the dice can make any of these totals. */
export function canReach(dice: string, only: Stretch[]): boolean {
  const expression = expressionFor(dice);
  const [low, high] = boundsOf(expression);
  if (!only.some(([from, to]) => from <= high && to >= low)) return false;
  const canSkipTotals =
    /[*×x]/i.test(dice) || poolsOf(expression).some((pool) => pool.die.kind === "digits" || pool.explodes);
  return !canSkipTotals || (distributionFor(dice)?.ways.some(([total]) => covers(only, total)) ?? true);
}

/** What is thrown for some dice when not every total will do: their one pool, or else the whole sum. */
export function throwable(dice: string): { text: string; totalFor(value: number): number } {
  const expression = expressionFor(dice);
  const [pool, another] = poolsOf(expression);
  if (!pool || another) return { text: dice, totalFor: (value) => value };
  return { text: pool.text, totalFor: (value) => evaluate(expression, () => value) };
}

/** The lowest value in a stretch that passes a test that all higher ones pass too. */
function lowestWhere([low, high]: Stretch, passes: (value: number) => boolean): number {
  let [from, to] = [low, high + 1];
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (passes(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** For dice with too many totals to count. One die is flat, and many follow the bell curve of the tries. */
function pickUncounted(dice: string, only: Stretch[], tries: number[], random: Random): number {
  const { text, totalFor } = throwable(dice);
  const [low, endless] = boundsOf(expressionFor(text));
  const bounds: Stretch = [low, Math.min(endless, 1e15)];
  const sign = totalFor(bounds[1]) < totalFor(low) ? -1 : 1;
  const stretches = only
    .map(([from, to]): Stretch => (sign < 0 ? [-to, -from] : [from, to]))
    .map(
      ([from, to]): Stretch => [
        lowestWhere(bounds, (value) => sign * totalFor(value) >= from),
        lowestWhere(bounds, (value) => sign * totalFor(value) > to) - 1,
      ],
    )
    .filter(([from, to]) => from <= to);
  const mean = tries.reduce((sum, value) => sum + value, 0) / tries.length;
  const spread = Math.sqrt(tries.reduce((sum, value) => sum + (value - mean) ** 2, 1) / tries.length);
  const isFlat = /^1d[\d()]+$/.test(text);
  const nearest = ([from, to]: Stretch) => Math.min(to, Math.max(from, Math.round(mean)));
  const rarity = (stretch: Stretch) => (isFlat ? 0 : ((nearest(stretch) - mean) / spread) ** 2 / 2);
  const least = stretches.reduce((min, stretch) => Math.min(min, rarity(stretch)), Infinity);
  const width = ([from, to]: Stretch) => Math.min(to - from + 1, isFlat ? Infinity : spread);
  const weights = stretches.map((stretch, index): [number, number] => [
    index,
    width(stretch) * Math.exp(least - rarity(stretch)),
  ]);
  const picked = stretches[pickWeighted(weights, random)] ?? bounds;
  return isFlat ? picked[0] + Math.floor((random() / 2 ** 32) * width(picked)) : nearest(picked);
}

/** Throws until a total is allowed, as a player would. Where that takes too long, it picks one by its chance. */
export function throwAmong(dice: string, only: Stretch[], random: Random): Thrown {
  const { text, totalFor } = throwable(dice);
  const expression = expressionFor(text);
  const tries: number[] = [];
  while (tries.length < MAX_TRIES) {
    const thrown =
      expression.kind === "pool"
        ? throwPool(expression, random)
        : { value: evaluate(expression, (pool) => throwPool(pool, random).value) };
    if (covers(only, totalFor(thrown.value))) return thrown;
    tries.push(thrown.value);
  }
  const options = distributionFor(text)?.ways.filter(([value]) => covers(only, totalFor(value)));
  return {
    value: options?.length ? pickWeighted(options, random) : pickUncounted(dice, only, tries, random),
  };
}
