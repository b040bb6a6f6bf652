import { type Distribution, distributionOf } from "../dice/distribution.ts";
import { boundsOf, type Expression, evaluate, poolsOf } from "../dice/expression.ts";
import { NotationError, tryDice } from "../dice/notation.ts";
import { replaceVariables, variablesIn } from "../dice/variables.ts";
import { Unrollable } from "./halt.ts";
import type { MeaningOf, Roller } from "./roller.ts";
import { type Scene, valueAt } from "./scene.ts";

/** The odds run a rule thousands of times over the same few dice. */
function remembered<T>(limit: number, work: (dice: string) => T): (dice: string) => T {
  const known = new Map<string, T>();
  return (dice) => {
    if (!known.has(dice)) {
      if (known.size >= limit) known.clear();
      known.set(dice, work(dice));
    }
    return known.get(dice) as T;
  };
}

export const expressionFor: (dice: string) => Expression = remembered(500, (dice) => {
  const expression = tryDice(dice);
  if (expression instanceof NotationError) throw new Unrollable(`“${dice}”: ${expression.message}.`);
  return expression;
});

export const distributionFor: (dice: string) => Distribution | undefined = remembered(12, (dice) =>
  distributionOf(expressionFor(dice)),
);

/** A die with one side needs no throw. */
export const throwsDice = (dice: string): boolean =>
  poolsOf(expressionFor(dice)).some(({ die }) => die.sides > 1);

/** A variable's value at this point of the run. */
export function variable(roller: Roller, scene: Scene, key: string): number | string | undefined {
  return scene.totals?.get(key)?.().total ?? valueAt(roller.progress.sets, key) ?? valueAt(scene.values, key);
}

/** Notation with numbers in place of its variables, written as a person would. Undefined if one is unknown. */
export function fillFormula(roller: Roller, scene: Scene, formula: string): string | undefined {
  const filled = replaceVariables(formula, (key) => {
    const value = variable(roller, scene, key);
    return typeof value === "number" ? `(${value})` : undefined;
  });
  if (filled === formula && !filled.includes("(")) return filled;
  if (variablesIn(filled).length) return;
  return (
    filled
      // No dice make nothing.
      .replace(/\((?:0|-\d+)\) ?d(?:\(\d+\)|[\w%!])+(?: ?[<>=≥≤]+ ?\(?\d+\)?)?/gi, "0")
      .replace(/(?<!d)\((\d+)\)|(?<=[<>=≥≤] ?)\((-\d+)\)/gi, "$1$2")
      .replace(/([+-]) ?\(-(\d+)\)/g, (_, sign, amount) => `${sign === "+" ? "-" : "+"} ${amount}`)
  );
}

/** The variables of a formula that have no number. */
export const unknownIn = (roller: Roller, scene: Scene, formula: string): string[] =>
  variablesIn(formula).filter((key) => typeof variable(roller, scene, key) !== "number");

/** As `fillFormula`, where the roll cannot go on without it. */
export function filledOrStop(roller: Roller, scene: Scene, formula: string): string {
  const filled = fillFormula(roller, scene, formula);
  if (filled !== undefined) return filled;
  throw new Unrollable(`“${formula}” needs a number for ${unknownIn(roller, scene, formula).join(" and ")}.`);
}

/** The total of filled-in notation. A plain sum throws nothing, so it gets no line among the dice. */
export function totalOf(roller: Roller, name: string, dice: string, meaning?: MeaningOf): number {
  return throwsDice(dice)
    ? roller.roll(name, dice, meaning)
    : evaluate(expressionFor(dice), (pool) => boundsOf(pool)[0]);
}

/** For a total that matters as a number, so that the odds follow each one. */
export const asNumber: MeaningOf = (total) => ({ verdict: `${total}` });
