import { NotationError, tryDice } from "../dice/notation.ts";
import { printed, signed } from "../dice/wording.ts";
import { type Input, isNumberInput, type NumberInput, type Rule } from "./rule.ts";
import { type Values, valueAt } from "./scene.ts";

export const MAX_TEXT = 60;

const optionFor = (options: string[], text: string): string | undefined =>
  options.find((option) => option.toLowerCase() === text.trim().toLowerCase());

/** A saved value can outlive an edit of the procedure that asks for it. */
function fitted(input: Input, value: number | string | undefined): number | string | undefined {
  if (input.kind === "choice") return optionFor(input.options, `${value}`);
  if (!isNumberInput(input)) return value;
  if (typeof value !== "number") return;
  // What a caster keeps may outnumber the stepper.
  return input.tallies ? value : Math.max(input.min, Math.min(input.max, value));
}

/** The rule's inputs alone, with initial values for any that are missing. */
export function withDefaults({ inputs }: Pick<Rule, "inputs">, given: Values = {}): Values {
  const values: Values = {};
  for (const input of inputs) {
    const value = fitted(input, valueAt(given, input.key)) ?? input.initial;
    if (value !== undefined) values[input.key] = value;
  }
  return values;
}

export function shownValue(input: Input, value: number | string): string {
  if (typeof value === "string") return value;
  const isModifier = isNumberInput(input) && input.min < 0 && input.initial === 0 && !input.countedBy;
  return isModifier ? signed(value) : printed(value);
}

/** A setup in a few words: "Level 5 · Int +2 · Spell rank 2". */
export function describeSetup({ inputs }: Pick<Rule, "inputs">, values: Values): string {
  const parts = inputs.map((input) => {
    const value = valueAt(values, input.key);
    if (value === undefined || value === "") return "";
    if (input.kind === "dice" || input.kind === "choice") return value;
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
  for (const [name, text] of parameters) {
    const key = name.toLowerCase();
    const input = rule.inputs.find((candidate) => candidate.key === key);
    if (input && text === "" && input.initial === undefined) continue;
    const problem = !input ? `there is no setting called “${key}”` : problemWith(input, text);
    const value = input && !isNumberInput(input) ? `${fitted(input, text)}` : readInteger(text);
    if (problem) problems.push(problem);
    else if (Object.hasOwn(values, key) && values[key] !== value) problems.push(`“${key}” is given twice`);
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
  if (input.kind === "choice")
    return optionFor(input.options, text)
      ? undefined
      : `${input.label} must be one of ${input.options.join(", ")}, not ${quoted}`;
  const { min, max } = input as NumberInput;
  const value = readInteger(text);
  if (value >= min && value <= max) return;
  return `${input.label} must be a whole number from ${printed(min)} to ${max}, not ${quoted}`;
}

/** What stops a setup from being rolled. Only typed inputs can be wrong. */
export function problemIn(rule: Rule, values: Values): string | undefined {
  const typed = rule.inputs.filter(({ kind, key }) => (kind === "text" || kind === "dice") && key in values);
  return typed.map((input) => problemWith(input, `${values[input.key]}`)).find(Boolean);
}
