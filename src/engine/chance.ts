/** An exact probability, in lowest terms. */
export type Chance = readonly [numerator: bigint, denominator: bigint];

export const NEVER: Chance = [0n, 1n];
export const ALWAYS: Chance = [1n, 1n];

export function reduced(numerator: bigint, denominator: bigint): Chance {
  let [a, b] = [numerator, denominator];
  while (b) [a, b] = [b, a % b];
  return [numerator / a, denominator / a];
}

/** Counts too large to be exact are kept to 15 digits, and stay above zero. */
export function chanceOf(ways: number, outOf: number): Chance {
  if (Number.isSafeInteger(ways) && Number.isSafeInteger(outOf)) return reduced(BigInt(ways), BigInt(outOf));
  return reduced(BigInt(Math.min(1e15 - 1, Math.ceil((ways / outOf) * 1e15))), 10n ** 15n);
}

export const both = (a: Chance, b: Chance): Chance => reduced(a[0] * b[0], a[1] * b[1]);
export const either = (a: Chance, b: Chance): Chance => reduced(a[0] * b[1] + b[0] * a[1], a[1] * b[1]);
export const share = ([numerator, denominator]: Chance): number => Number(numerator) / Number(denominator);

/** A percentage that reads 0% only for the impossible, and 100% only for the certain. */
export function percent(chance: Chance, decimals = 0): string {
  if (chance[0] === 0n) return "0%";
  return chance[0] === chance[1] ? "100%" : uncertainPercent(share(chance), decimals);
}

export function uncertainPercent(fraction: number, decimals = 0): string {
  const value = fraction * 100;
  if (value < 0.01) return "<0.01%";
  if (value > 99.99) return ">99.99%";
  const margin = Math.min(value, 100 - value);
  return `${Number(value.toFixed(Math.max(decimals, margin < 1 ? 2 : 0)))}%`;
}
