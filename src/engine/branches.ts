import { boundsOf } from "../dice/expression.ts";
import { covers, type Stretch } from "../tables/stretches.ts";
import { comparablePool, handsOf } from "./alike.ts";
import { ALWAYS, type Chance, chanceOf, reduced } from "./chance.ts";
import { distributionFor, expressionFor } from "./formula.ts";
import type { Hand, MeaningOf } from "./roller.ts";

/** One way for some dice to fall, standing for all that mean the same. */
export interface Branch extends Hand {
  chance: Chance;
}

/** Groups the totals of some dice by what they mean. Undefined where there are more than `limit` meanings. */
export function branchesOf(
  dice: string,
  meaning: MeaningOf,
  limit: number,
  only?: Stretch[],
): Branch[] | undefined {
  const ways = distributionFor(dice)?.ways;
  const groups = new Map<string, { total: number; count: number }>();
  let outOf = 0;
  for (const [total, count] of ways ?? []) {
    if (only && !covers(only, total)) continue;
    const { verdict, row, isVoid } = meaning(total);
    if (isVoid) continue;
    const key = `${verdict}|${row?.total}`;
    const group = groups.get(key) ?? { total, count: 0 };
    group.count += count;
    outOf += count;
    if (groups.set(key, group).size > limit) return;
  }
  if (!groups.size) return;
  return [...groups.values()].map(({ total, count }) => ({
    total,
    alike: 0,
    chance: groups.size > 1 ? chanceOf(count, outOf) : ALWAYS,
  }));
}

const DEALS_PER_STEP = 3;

/** Every total of some dice, with how many of them match. Undefined where that takes more than `effort` steps. */
export function handBranchesOf(dice: string, effort: number): Branch[] | undefined {
  const expression = expressionFor(dice);
  const pool = comparablePool(expression);
  if (!pool) return;
  const outOf = BigInt(pool.die.sides) ** BigInt(pool.count);
  return handsOf(expression, pool, effort * DEALS_PER_STEP)?.map(([hand, ways]) => ({
    ...hand,
    chance: reduced(ways, outOf),
  }));
}

/** Stands in for dice that only fill in text. */
export const anyTotalOf = (dice: string): number => boundsOf(expressionFor(dice))[0];
