import type { Action, Step } from "../../engine/procedure/procedure.ts";

export const namesOf = (steps: Step[], ...kinds: Action["kind"][]): string[] => [
  ...new Set(steps.flatMap((step) => (kinds.includes(step.kind) && "name" in step ? step.name : []))),
];

/** The names that can stand for a number. */
export const numbersIn = (steps: Step[]): string[] => namesOf(steps, "ask", "score", "count", "roll");

export const choicesIn = (steps: Step[]): (Step & { kind: "choice" })[] =>
  steps.filter((step) => step.kind === "choice");
