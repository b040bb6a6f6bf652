import { NotationError, tryDice } from "../../dice/notation.ts";
import { replaceVariables, variableKey, variablesIn } from "../../dice/variables.ts";
import { comparablePool } from "../alike.ts";
import { type Condition, isBranch, MAX_DEPTH, MAX_STEPS, type Step } from "./procedure.ts";

export interface Mistake {
  /** The place of its step. */
  place: number;
  problem: string;
}

export const TOO_MANY_STEPS = `A procedure has at most ${MAX_STEPS} steps.`;

export const circleInWords = (names: string[]): string =>
  `These procedures roll each other in a circle: ${names.map((name) => `“${name}”`).join(" → ")}.`;

type Names = Map<string, Step>;

const isInput = ({ kind }: Step): boolean => ["ask", "choice", "score", "count"].includes(kind);

function numberProblem(formula: string, names: Names): string | undefined {
  for (const key of variablesIn(formula)) {
    const step = names.get(key);
    if (!step) return `Nothing is called (${key}) here. Add a step that asks for it or rolls it first.`;
    if (step.kind === "choice") return `(${key}) is a choice, not a number.`;
  }
}

function conditionProblem(condition: Condition, names: Names): string | undefined {
  if (condition.kind === "compare") return numberProblem(`${condition.left} ${condition.right}`, names);
  if (condition.kind !== "is" && condition.kind !== "alike") return;
  const step = names.get(variableKey(condition.name));
  if (condition.kind === "is") {
    if (step?.kind !== "choice") return `(${condition.name}) is not a choice. To compare a number, use =.`;
    const isOffered = step.options.some((option) => variableKey(option) === variableKey(condition.option));
    return isOffered
      ? undefined
      : `“${condition.option}” is not among the choices: ${step.options.join(", ")}.`;
  }
  if (step?.kind !== "roll") return `(${condition.name}) is not a roll. Add a Roll step for it first.`;
  const dice = tryDice(replaceVariables(step.formula, () => "(20)"));
  if (dice instanceof NotationError || !comparablePool(dice))
    return `To look for matches, (${condition.name}) must be one set of dice, with none dropped or exploding.`;
}

function placeProblem(steps: Step[], step: Step, place: number): string | undefined {
  const above = steps[place - 1];
  if (place >= MAX_STEPS) return TOO_MANY_STEPS;
  if (step.depth > MAX_DEPTH) return `Steps can be indented at most ${MAX_DEPTH} levels.`;
  if (step.depth > (above?.depth ?? 0) + Number(!!above && (isBranch(above) || above.kind === "unread")))
    return "Only the steps below an If, an Otherwise or a Check are indented.";
  if (step.kind !== "otherwise" && step.kind !== "otherwise-if") return;
  const before = steps.slice(0, place).findLast(({ depth }) => depth <= step.depth);
  const follows =
    before?.depth === step.depth && ["if", "otherwise-if", "check", "unread"].includes(before.kind);
  return follows
    ? undefined
    : "An Otherwise comes after an If or a Check, and is indented as far as that is.";
}

function actionProblem(step: Step, names: Names): string | undefined {
  if (step.kind === "unread") return step.problem;
  if ("condition" in step) return conditionProblem(step.condition, names);
  if (!("name" in step)) return;
  const namesake = names.get(variableKey(step.name));
  if (step.kind === "set" && namesake?.kind !== "count")
    return `Only a count can be set. Add the step “Count ${step.name}: start 0”.`;
  const isRolledAgain = step.kind === "roll" && namesake?.kind === "roll";
  if (step.kind !== "set" && namesake && namesake !== step && !isRolledAgain)
    return `Another step is already called “${step.name}”.`;
  return "formula" in step ? numberProblem(step.formula, names) : undefined;
}

/** What stops a procedure from being rolled, in the order of its steps. */
export function mistakesIn(steps: Step[]): Mistake[] {
  const names: Names = new Map();
  for (const step of steps.toReversed())
    if ("name" in step && isInput(step)) names.set(variableKey(step.name), step);
  return steps.flatMap((step, place) => {
    const problem = placeProblem(steps, step, place) ?? actionProblem(step, names);
    if (step.kind === "roll" && !problem) names.set(variableKey(step.name), step);
    return problem ? { place, problem } : [];
  });
}
