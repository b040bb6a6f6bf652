import { distributionOf } from "../dice/distribution.ts";
import { isDice, parseDice } from "../dice/notation.ts";
import { firstWhere } from "./look-up.ts";
import { endOf, type Span, startOf } from "./span.ts";

/** Counts the ways to roll any row, with no modifier. Undefined where the dice are variable or too many. */
export function waysToRoll(die: string): ((row: Span) => [ways: number, outOf: number]) | undefined {
  const distribution = isDice(die) ? distributionOf(parseDice(die)) : undefined;
  return (
    distribution &&
    ((row) => {
      const [start, end] = [startOf(row), endOf(row)];
      const { ways } = distribution;
      let sum = 0;
      for (let at = firstWhere(ways, ([total]) => total >= start); (ways[at]?.[0] ?? NaN) <= end; at++)
        sum += ways[at]?.[1] ?? 0;
      return [sum, distribution.outOf];
    })
  );
}
