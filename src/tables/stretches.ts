import { firstWhere } from "./look-up.ts";
import { endOf, type Span, startOf } from "./span.ts";

/** Consecutive totals. Either end may be infinite. */
export type Stretch = [low: number, high: number];

export const stretchOf = (span: Span): Stretch => [startOf(span), endOf(span)];

/** The same totals in ascending stretches that do not touch. */
export function joined(stretches: Stretch[]): Stretch[] {
  const result: Stretch[] = [];
  for (const [low, high] of stretches.toSorted((a, b) => a[0] - b[0] || 0)) {
    const last = result.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else result.push([low, high]);
  }
  return result;
}

export function without(stretches: Stretch[], holes: Stretch[]): Stretch[] {
  return holes.reduce(
    (left, [from, to]) =>
      left.flatMap(([low, high]) => {
        const sides: Stretch[] = [];
        if (low < from) sides.push([low, Math.min(high, from - 1)]);
        if (high > to) sides.push([Math.max(low, to + 1), high]);
        return sides;
      }),
    stretches,
  );
}

/** The stretches must be joined. */
export function covers(stretches: Stretch[], total: number): boolean {
  const [low = NaN] = stretches[firstWhere(stretches, ([, high]) => high >= total)] ?? [];
  return low <= total;
}
