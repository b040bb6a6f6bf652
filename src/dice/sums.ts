import { type Expression, isComparison } from "./expression.ts";
import { grouped } from "./wording.ts";

/** Notation can only round down, so adding 1 before halving is how it rounds up. */
const HALF_ROUNDED_UP = /^\((\d*d\d+) ?\+ ?1\) ?[/÷] ?2$/;

/** Notation as a person would write it. */
export function diceInWords(dice: string): string {
  const halved = HALF_ROUNDED_UP.exec(dice)?.[1];
  if (halved) return `half of ${halved.replace(/^1?d(?=[1-79])/, "a d")}, rounded up`;
  return dice.replaceAll("*", "×").replaceAll("/", "÷").replaceAll(">=", "≥").replaceAll("<=", "≤");
}

export const comparesTotals = (expression: Expression): boolean =>
  expression.kind === "math" && isComparison(expression.operator);

/** A sum with its total, true as a reader would work it out. */
export function sumInWords(dice: string, expression: Expression, total: number): string {
  const words = diceInWords(dice).replaceAll("-", "−");
  const rounded = words.includes("÷") ? `${words}, rounded down` : words;
  if (comparesTotals(expression)) return `${rounded}: ${total ? "yes" : "no"}`;
  return `${rounded}${/[/÷]/.test(dice) ? ":" : " ="} ${grouped(total)}`;
}
