import { NotationError, tryDice } from "../dice/notation.ts";
import { printed, signed } from "../dice/wording.ts";
import type { Values } from "./play.ts";
import { type Input, isNumberInput, type Rule } from "./rule.ts";

export const MAX_TEXT = 60;

/** The rule's inputs alone, with initial values for any that are missing. */
export function withDefaults(rule: Rule, given: Values = {}): Values {
  const values: Values = {};
  for (const { key, initial } of rule.inputs) {
    const value = given[key] ?? initial;
    if (value !== undefined) values[key] = value;
  }
  return values;
}

export function shownValue(input: Input, value: number | string): string {
  if (typeof value === "string") return value;
  return isNumberInput(input) && input.min < 0 ? signed(value) : printed(value);
}

/** A setup in a few words: "Level 5 · Int +2 · Spell rank 2". */
export function describeSetup(rule: Rule, values: Values): string {
  const parts = rule.inputs.map((input) => {
    const value = values[input.key];
    if (value === undefined || value === "") return "";
    if (input.kind === "dice") return value;
    if (input.kind === "switch") return value ? input.label : "";
    const isIdle = input.quiet && value === input.initial;
    return isIdle ? "" : `${input.label} ${shownValue(input, value)}`;
  });
  return parts.filter(Boolean).join(" · ");
}

/** Reads a link's parameters. Each one that cannot be used gives a problem instead of a value. */
export function readParameters(
  rule: Rule,
  parameters: [string, string][],
): { values: Values; problems: string[] } {
  const values: Values = {};
  const problems: string[] = [];
  for (const [key, text] of parameters) {
    const input = rule.inputs.find((candidate) => candidate.key === key);
    if (input && text === "" && input.initial === undefined) continue;
    const problem = !input ? `there is no setting called “${key}”` : problemWith(input, text);
    const value = input?.kind === "text" || input?.kind === "dice" ? text : readInteger(text);
    if (problem) problems.push(problem);
    else if (key in values && values[key] !== value) problems.push(`“${key}” is given twice`);
    else values[key] = value;
  }
  return { values, problems };
}

const readInteger = (text: string): number =>
  /^\s*[-+−]?\d+\s*$/.test(text) ? Number(text.replace("−", "-")) + 0 : NaN;

function problemWith(input: Input, text: string): string | undefined {
  if (input.kind === "text")
    return text.length > MAX_TEXT ? `${input.label} is over ${MAX_TEXT} characters` : undefined;
  const quoted = `“${text.slice(0, MAX_TEXT)}”`;
  if (input.kind === "dice") {
    const dice = tryDice(text);
    return dice instanceof NotationError
      ? `${quoted} at character ${dice.position + 1}: ${dice.message}`
      : undefined;
  }
  const { min, max } = isNumberInput(input) ? input : { min: 0, max: 1 };
  const value = readInteger(text);
  if (value >= min && value <= max) return;
  return `${input.label} must be a whole number from ${printed(min)} to ${max}, not ${quoted}`;
}

/** What stops a setup from being rolled. A caster's count of marks may pass the stepper's limit. */
export function problemsWith(rule: Rule, values: Values): string[] {
  const checked = rule.inputs.filter(
    (input) => input.key in values && !(isNumberInput(input) && input.counts),
  );
  return checked.flatMap((input) => problemWith(input, `${values[input.key]}`) ?? []);
}
