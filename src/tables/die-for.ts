import { distributionOf } from "../dice/distribution.ts";
import { boundsOf } from "../dice/expression.ts";
import { isDice, MAX_SIDES, parseDice, plainDie } from "../dice/notation.ts";
import type { Span } from "./span.ts";

export const COMMON_SIDES = [4, 6, 8, 10, 12, 20];

export interface Reach {
  low: number;
  high: number;
  /** How many totals there are. */
  size: number;
  /** Listed only for dice that can skip totals, as d66 and d6 × 10 do: working them out is slow. */
  totals?: number[];
}

/** What the dice can roll. Dice with a variable in them could reach anything. */
export function reachOf(die: string): Reach {
  const dice = isDice(die) ? parseDice(die) : undefined;
  const [low, high] = dice ? boundsOf(dice) : [-Infinity, Infinity];
  const totals =
    dice && /66|[*×x]/i.test(die) ? distributionOf(dice)?.ways.map(([total]) => total) : undefined;
  return { low, high, size: totals?.length ?? high - low + 1, totals };
}

export function spanOf(rows: Span[]): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { min, max } of rows) {
    low = Math.min(low, min);
    high = Math.max(high, max);
  }
  return [low, high];
}

/** One die for each digit. Only d66 and d666 have a short form, since `d44` is a list of 44 rows too. */
export function digitDice(sides: number[]): string {
  if (sides.every((count) => count === 6)) return `1d${sides.join("")}`;
  const place = (index: number) => (index < sides.length - 1 ? ` * ${10 ** (sides.length - 1 - index)}` : "");
  return sides.map((count, index) => `1d${count}${place(index)}`).join(" + ");
}

/** The digit dice whose highest total is `top`, if every row is numbered as they would have it. */
export function digitDiceFor(rows: Span[], top: number): string | undefined {
  if (!/^[2-8]{2,3}$/.test(`${top}`)) return;
  const sides = [...`${top}`].map(Number);
  const total = new RegExp(`^${sides.map((count) => `[1-${count}]`).join("")}$`);
  return rows.every(({ min, max }) => total.test(`${min}`) && total.test(`${max}`))
    ? digitDice(sides)
    : undefined;
}

/** The dice that reach every row and no further. */
export function dieFor(rows: Span[]): string {
  if (!rows.length) return "1d6";
  const [low, high] = spanOf(rows);
  const digits =
    (low === 11 || low === 111) &&
    high > low + 9 &&
    (digitDiceFor(rows, high) ?? digitDiceFor(rows, low * 6));
  if (digits) return digits;
  if (low >= 2 && low <= 4 && [3, ...COMMON_SIDES].includes(high / low)) return `${low}d${high / low}`;
  const die = plainDie(Math.min(MAX_SIDES, high - low + 1));
  return low === 1 ? die : `${die} ${low < 1 ? "-" : "+"} ${Math.abs(low - 1)}`;
}
