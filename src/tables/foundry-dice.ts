// Foundry VTT writes some dice differently, and ignores what it does not know.
import type { Expression, Pool } from "../dice/expression.ts";
import { isDice, parseDice, plainDie } from "../dice/notation.ts";
import { digitDice } from "./die-for.ts";

function poolToFoundry({ count, die, explodes, keep, success }: Pool): string {
  if (die.kind === "digits") {
    const places = die.sides === 36 ? [10] : [100, 10];
    return `(${places.map((place) => `${count}d6 * ${place} + `).join("")}${count}d6)`;
  }
  return [
    `${count}d${die.kind === "fudge" ? "F" : die.sides}`,
    explodes ? "x" : "",
    keep ? `k${keep.highest ? "h" : "l"}${keep.count}` : "",
    success ? `cs${success.comparison}${success.target}` : "",
  ].join("");
}

/** Undefined for a comparison of totals, which Foundry has no way to write. */
function write(expression: Expression, isFactor = false): string | undefined {
  if (expression.kind === "number") return `${expression.value}`;
  if (expression.kind === "pool") return poolToFoundry(expression);
  const { operator } = expression;
  const isSum = operator === "+" || operator === "-";
  if (!isSum && operator !== "*" && operator !== "/") return;
  const left = write(expression.left, !isSum);
  const right = write(expression.right, operator !== "+");
  if (!left || !right) return;
  // Division rounds down here, and there it does not.
  if (operator === "/") return `floor(${left} / ${/^[^(].* /.test(right) ? `(${right})` : right})`;
  return isSum && isFactor ? `(${left} ${operator} ${right})` : `${left} ${operator} ${right}`;
}

/** The same dice as Foundry writes them, if it can roll them. */
export const toFoundryDice = (formula: string): string | undefined =>
  isDice(formula) ? write(parseDice(formula))?.replace(/^\(([^()]*)\)$/, "$1") : undefined;

/** The same dice as Fizzle writes them, if it can roll them. */
export function fromFoundryDice(formula: string): string | undefined {
  const bare = formula
    .replace(/\[[^[\]]*\]|#.*/g, "")
    .replace(/^floor\((.*)\)$/, "$1")
    .replaceAll("floor(", "(")
    .trim();
  const digits = [digitDice([6, 6]), digitDice([6, 6, 6])].find(
    (die) => toFoundryDice(die)?.replaceAll(" ", "") === bare.replaceAll(" ", ""),
  );
  const own = bare
    .replace(
      /(\d*)d(\d+)(x(?:=?\2)?(?![\do<>=]))?/gi,
      (_, count: string, sides: string, explodes?: string) => {
        // Foundry has no d66: there it is a die with 66 sides.
        return (count || "1") + plainDie(Number(sides)).slice(1) + (explodes ? "!" : "");
      },
    )
    .replace(/(!?)cs(?=[<>=])/gi, (_, mark: string) => (mark ? "! " : ""))
    .replace(/cs(?=\d)/gi, "=");
  // Any x that is left explodes on other faces, and here it would multiply.
  return digits ?? (isDice(own) && !/x/i.test(own) ? own : undefined);
}
