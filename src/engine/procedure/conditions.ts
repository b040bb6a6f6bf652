import type { Comparison } from "../../dice/expression.ts";
import { plainDie } from "../../dice/notation.ts";
import { diceInWords } from "../../dice/sums.ts";
import { variableKey } from "../../dice/variables.ts";
import { printed } from "../../dice/wording.ts";
import { plainDice } from "../../tables/text.ts";
import { asNumber, fillFormula, throwsDice, totalOf, unknownIn, variable } from "../formula.ts";
import { Unrollable } from "../halt.ts";
import type { Check, Roller } from "../roller.ts";
import type { Scene } from "../scene.ts";
import type { Condition } from "./procedure.ts";
import { writeCondition } from "./write-steps.ts";

type Trial = Pick<Check, "dice" | "score" | "needs" | "test">;

const MIRRORED: Record<Comparison, Comparison> = { "<": ">", "<=": ">=", "=": "=", ">=": "<=", ">": "<" };
const NEEDS: Record<Comparison, string> = {
  "<": "under #",
  "<=": "# or less",
  "=": "exactly #",
  ">=": "#+",
  ">": "over #",
};

function against(dice: string, comparison: Comparison, target: number): Trial {
  const passes = (total: number) => comparison.includes(total > target ? ">" : total < target ? "<" : "=");
  return { dice, test: { needs: `needs ${NEEDS[comparison].replace("#", printed(target))}`, passes } };
}

/** For a condition that throws nothing. */
const settled = (isMet: boolean, needs: string): Trial => ({
  dice: "0",
  test: { needs, passes: () => isMet },
});

function trialOf(roller: Roller, scene: Scene, condition: Condition, name: string): Trial {
  if (condition.kind === "percent") return against("1d100", "<=", condition.chance);
  if (condition.kind === "odds") return against(plainDie(condition.outOf), "<=", condition.ways);
  if (condition.kind === "is") {
    const chosen = `${variable(roller, scene, variableKey(condition.name))}`;
    return settled(variableKey(chosen) === variableKey(condition.option), `${condition.name} is ${chosen}`);
  }
  if (condition.kind === "alike") {
    const hand = scene.totals?.get(variableKey(condition.name));
    if (!hand) throw new Unrollable(`(${condition.name}) has not been rolled on the way to this step.`);
    return settled(hand().alike >= condition.count, `needs ${condition.count} alike`);
  }
  const [left, right] = [condition.left, condition.right].map((side) => fillFormula(roller, scene, side));
  if (left === undefined || right === undefined) {
    const [score] = unknownIn(roller, scene, `${condition.left} ${condition.right}`);
    const target = right ?? plainDice(condition.right).replace(/^\(([^()]*)\)$/, "your $1");
    const needs = `needs ${NEEDS[condition.comparison].replace("#+", "# or more").replace("#", target)}`;
    return { dice: left ?? plainDice(condition.left), score, needs };
  }
  // The left side's dice are thrown first.
  return throwsDice(right)
    ? against(right, MIRRORED[condition.comparison], totalOf(roller, name, left, asNumber))
    : against(left, condition.comparison, totalOf(roller, name, right));
}

/** Only a variable that counts dice keeps its brackets: "(pool)d6 ≥ save". */
export const conditionInWords = (condition: Condition): string =>
  diceInWords(writeCondition(condition)).replace(/(?<!d)\((\p{L}[^()+*×/÷]*)\)(?!d)/gu, "$1");

/** Tries an If or, given its name, a Check. Either one asks the player when a score is unknown. */
export function isMet(roller: Roller, scene: Scene, condition: Condition, checkName?: string): boolean {
  const name = checkName ?? conditionInWords(condition);
  const trial = trialOf(roller, scene, condition, name);
  const [passed, failed] = checkName ? ["Passed", "Failed"] : ["Yes", "No"];
  const { dice, test } = trial;
  const stake = `Your ${trial.score} is not known yet.`;
  if (checkName || !test) return roller.check({ ...trial, name, stake, passed, failed });
  const meaning = (total: number) => ({ verdict: test.passes(total) ? passed : failed, detail: test.needs });
  return test.passes(totalOf(roller, name, dice, meaning));
}
