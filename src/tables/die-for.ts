import { distributionOf } from "../dice/distribution.ts";
import { boundsOf } from "../dice/expression.ts";
import { isDice, MAX_SIDES, parseDice, plainDie } from "../dice/notation.ts";
import type { Span } from "./span.ts";

export const COMMON_SIDES = [4, 6, 8, 10, 12, 20];

interface Reach {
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

export const fitsDigits = (rows: Span[], length: number): boolean =>
  rows.every(({ min, max }) => `${min}${max}`.length === length * 2 && !/[^1-6]/.test(`${min}${max}`));

export function spanOf(rows: Span[]): [low: number, high: number] {
  return rows.reduce(
    ([low, high], { min, max }) => [Math.min(low, min), Math.max(high, max)],
    [Infinity, -Infinity],
  );
}

/** The dice that reach every row and no further. */
export function dieFor(rows: Span[]): string {
  const [low, high] = spanOf(rows);
  if (!rows.length) return "1d6";
  if (low === 11 && high > 20 && fitsDigits(rows, 2)) return "1d66";
  if (low === 111 && fitsDigits(rows, 3)) return "1d666";
  if (low >= 2 && low <= 4 && COMMON_SIDES.includes(high / low)) return `${low}d${high / low}`;
  const die = plainDie(Math.min(MAX_SIDES, high - low + 1));
  return low === 1 ? die : `${die} ${low < 1 ? "-" : "+"} ${Math.abs(low - 1)}`;
}
