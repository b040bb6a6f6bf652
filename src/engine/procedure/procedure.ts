import type { Comparison } from "../../dice/expression.ts";
import type { Listing } from "../../tables/links.ts";
import type { Text } from "../../tables/text.ts";

export const MAX_STEPS = 200;
export const MAX_DEPTH = 10;
/** The furthest that an input can go from 0. */
export const MAX_INPUT = 9999;

export type Condition =
  | { kind: "compare"; left: string; comparison: Comparison; right: string }
  | { kind: "percent"; chance: number }
  | { kind: "odds"; ways: number; outOf: number }
  | { kind: "is"; name: string; option: string }
  | { kind: "alike"; name: string; count: number };

/** What a step does. `unread` holds a line that is no step, so that a mistake loses nothing. */
export type Action =
  | { kind: "ask"; name: string; min: number; max: number; start?: number }
  | { kind: "choice"; name: string; options: string[] }
  | { kind: "score"; name: string; min: number; max: number }
  | { kind: "count"; name: string; start: number }
  | { kind: "roll" | "set"; name: string; formula: string }
  | { kind: "if" | "otherwise-if"; condition: Condition }
  | { kind: "check"; name: string; condition: Condition }
  | { kind: "otherwise" | "stop" }
  | { kind: "say"; words: Text }
  | { kind: "keep" | "part"; label: string; words: Text }
  | { kind: "unread"; line: string; problem: string };

/** A step belongs to the nearest one above it that is less deep. */
export type Step = Action & { id: string; depth: number };

export interface Procedure extends Listing {
  steps: Step[];
}

export const isBranch = ({ kind }: Action): boolean =>
  kind === "if" || kind === "otherwise-if" || kind === "otherwise" || kind === "check";

/** The place of the first step after those that belong to this one. */
export function endOfBlock(steps: Step[], place: number): number {
  const depth = steps[place]?.depth ?? 0;
  let end = place + 1;
  while ((steps[end]?.depth ?? -1) > depth) end++;
  return end;
}

const isOtherwise = ({ kind }: Action): boolean => kind === "otherwise" || kind === "otherwise-if";

/** The place of the first step after an If and all its Otherwises. */
export function endOfBranches(steps: Step[], place: number): number {
  const end = endOfBlock(steps, place);
  const next = steps[end];
  return next && isOtherwise(next) && next.depth === steps[place]?.depth ? endOfBranches(steps, end) : end;
}

export function mapWords(steps: Step[], change: (words: Text) => Text): Step[] {
  return steps.map((step) => ("words" in step ? { ...step, words: change(step.words) } : step));
}

export const wordsOf = (steps: Step[]): Text[] =>
  steps.flatMap((step) => ("words" in step ? step.words : []));
