import { poolsOf } from "./expression.ts";
import { NotationError, tryDice } from "./notation.ts";

/** A name in round brackets, as in `(rank)d6` or `(spell level)`. */
const VARIABLE = /\((\p{L}[\p{L}\d _'-]{0,29})\)/gu;

/** `(d6)` is a die in brackets. */
const isName = (inside: string): boolean => !/^d(\d|f$|f\W)/i.test(inside);

export const variableKey = (name: string): string => name.trim().toLowerCase();

/** Puts something in place of each variable. Where `fill` gives nothing, it stays as written. */
export function replaceVariables(text: string, fill: (key: string) => string | undefined): string {
  if (!text.includes("(")) return text;
  return text.replace(VARIABLE, (whole, name: string) => (isName(name) && fill(variableKey(name))) || whole);
}

export function variablesIn(text: string): string[] {
  const keys = new Set<string>();
  replaceVariables(text, (key) => void keys.add(key));
  return [...keys];
}

function poolCount(formula: string): number | undefined {
  // Large enough for `(pool)d6kh3`.
  const expression = tryDice(replaceVariables(formula, () => "(20)"));
  return expression instanceof NotationError ? undefined : poolsOf(expression).length;
}

/** True for notation that may hold variables, and need not hold dice: `(level) * 2`. */
export const isFormula = (text: string): boolean => poolCount(text) !== undefined;

/** True for dice as a table may write them, with variables such as `(rank)d6`. */
export const isTableDice = (text: string): boolean => !!poolCount(text);
