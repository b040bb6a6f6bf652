import type { Comparison } from "../../dice/expression.ts";
import { NotationError, tryDice } from "../../dice/notation.ts";
import { replaceVariables } from "../../dice/variables.ts";
import type { Condition } from "./procedure.ts";

const SIGNS: Record<string, Comparison> = { "≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "=" };
const COMPARISON = /([<>=]=|=[<>]|[<>=≥≤])/;
const FORMS = "Write it like 1d20 >= 14, 30%, 1 in 6, (terrain) is Swamp or (cast) has 2 alike.";

/** Why a formula cannot be worked out, if it cannot. */
export function formulaProblem(formula: string): string | undefined {
  const parsed = tryDice(replaceVariables(formula, () => "(20)"));
  if (!(parsed instanceof NotationError)) return;
  const bare = /(?<![(\p{L}\d])(?!d\d|df\b|x\b)\p{L}{2,}(?![\p{L}\d)])/iu.exec(formula)?.[0];
  return bare ? `Put “${bare}” in brackets, like (${bare}).` : `“${formula}”: ${parsed.message}.`;
}

/** Cuts any text at its first sign, whether or not the two sides make sense. */
export function splitComparison(text: string): Condition & { kind: "compare" } {
  const [left = "", sign = ">=", ...rest] = text.split(COMPARISON);
  const comparison = SIGNS[sign] ?? (sign as Comparison);
  return { kind: "compare", left: left.trim(), comparison, right: rest.join("").trim() };
}

/** A string says why it is no condition. */
export function readCondition(text: string): Condition | string {
  const [, chance] = /^(\d+) ?%(?: chance)?$/i.exec(text) ?? [];
  if (chance)
    return Number(chance) <= 100 ? { kind: "percent", chance: Number(chance) } : "A chance is at most 100%.";

  const [, ways, outOf] = /^(\d+)[ -]in[ -](\d+)(?: chance)?$/i.exec(text)?.map(Number) ?? [];
  if (ways !== undefined && outOf !== undefined) {
    const isSound = outOf >= 1 && ways <= outOf && outOf <= 1e6;
    return isSound ? { kind: "odds", ways, outOf } : "Write it like 1 in 6, with the smaller number first.";
  }

  const [, name, count, option] = /^\(?([^()]+?)\)? (?:has (\d+) alike|is (.+))$/i.exec(text) ?? [];
  if (name && option) return { kind: "is", name, option };
  if (name && count) return { kind: "alike", name, count: Number(count) };

  const compared = splitComparison(text);
  const { left, right } = compared;
  if (COMPARISON.test(right))
    return "A condition compares just two totals. To count successes, roll them in a step before it.";
  if (!COMPARISON.test(text)) return FORMS;
  if (!left || !right) return "Give a total on each side of the sign.";
  return formulaProblem(left) ?? formulaProblem(right) ?? compared;
}
