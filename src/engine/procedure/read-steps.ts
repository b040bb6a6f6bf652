import { variablesIn } from "../../dice/variables.ts";
import { type FindId, parseText } from "../../tables/parse-text.ts";
import { type Action, type Condition, MAX_INPUT, MAX_STEPS, type Step } from "./procedure.ts";
import { formulaProblem, readCondition } from "./read-condition.ts";

const BULLET = /^(?:[-*+–—](?:\s+|$|(?=\p{L}))|[•◦▪‣·●○■]\s*|\d+[.)]\s+)/u;
const RANGE = /^([-+]?\d+) ?(?:to|-|\.\.) ?([-+]?\d+)(?:[,;]? ?start(?:s|ing)?(?: at)? ([-+]?\d+))?$/i;
const NAME_RULE = "A name starts with a letter and has at most 30 letters, digits and spaces.";
const TOO_FAR = `Use numbers from −${MAX_INPUT} to ${MAX_INPUT}.`;

/** A string says what is wrong. */
type Read = Action | string;

const withPlainMinus = (text: string): string => text.replace(/[−–—]/g, "-");

function readInput(kind: "ask" | "score", name: string, rest: string): Read {
  const [, min, max, start] =
    RANGE.exec(withPlainMinus(rest))?.map((digits) => digits && Number(digits) + 0) ?? [];
  if (typeof min !== "number" || typeof max !== "number") {
    const options = [...new Set(rest.split(",").map((option) => option.trim()))].filter(Boolean);
    if (kind === "ask" && options.length > 1 && !/\d to\b/.test(rest))
      return { kind: "choice", name, options };
    return `Give a range such as 1 to 9${kind === "ask" ? ", or choices with commas between them" : ""}.`;
  }
  if (min > max) return "Put the lower number first.";
  if (Math.max(-min, max) > MAX_INPUT) return TOO_FAR;
  if (typeof start !== "number") return { kind, name, min, max };
  if (kind === "score") return "A score has no start: it is unknown until it is set.";
  return start < min || start > max
    ? `The start must be from ${min} to ${max}.`
    : { kind: "ask", name, min, max, start };
}

function readCount(name: string, rest: string): Read {
  const [, start] = /^(?:start(?:s|ing)?(?: at)? )?([-+]?\d+)$/i.exec(withPlainMinus(rest || "0")) ?? [];
  if (!start) return "Say where it starts, like “start 1”.";
  return Math.abs(Number(start)) > MAX_INPUT ? TOO_FAR : { kind: "count", name, start: Number(start) + 0 };
}

function withCondition(text: string, make: (condition: Condition) => Action): Read {
  const condition = readCondition(text.replace(/\s*:$/, ""));
  return typeof condition === "string" ? condition : make(condition);
}

function readNamed(keyword: string, written: string, rest: string): Read {
  if (keyword === "check")
    return withCondition(rest, (condition) => ({ kind: "check", name: written, condition }));
  const name = written.replace(/^\((.*)\)$/, "$1");
  if (variablesIn(`(${name})`).length !== 1 || /[()]/.test(name)) return NAME_RULE;
  if (keyword === "ask" || keyword === "score") return readInput(keyword, name, rest);
  if (keyword === "count") return readCount(name, rest);
  return formulaProblem(rest) ?? { kind: keyword as "roll" | "set", name, formula: rest };
}

function read(line: string, find: FindId): Read {
  if (/^stop[.:]?$/i.test(line)) return { kind: "stop" };
  if (/^(otherwise|else) ?:?$/i.test(line)) return { kind: "otherwise" };
  const [, otherwise, condition] = /^((?:otherwise|else),? )?if\b ?(.*)$/i.exec(line) ?? [];
  if (condition !== undefined) {
    if (/: *\S/.test(condition)) return "Put what happens on the next line, indented.";
    return withCondition(condition, (condition) => ({ kind: otherwise ? "otherwise-if" : "if", condition }));
  }
  const [, head, rest = ""] = /^([^:[]{1,60}?) ?: ?(.*)$/.exec(line) ?? [];
  if (!head) return "A step has a label and a colon, like “Say: It works” or “Mood: [[Reaction]]”.";
  if (/^(otherwise|else)$/i.test(head)) return "Put what happens on the next line, indented.";
  const [, word = "", name] = /^(ask|score|count|roll|set|check|keep) (.+)$/i.exec(head) ?? [];
  const keyword = word.toLowerCase();
  if (name && keyword !== "keep") return readNamed(keyword, name, rest);
  if (!rest) return "Write its text after the colon.";
  const words = parseText(rest, find);
  if (name) return { kind: "keep", label: name, words };
  return /^say$/i.test(head) ? { kind: "say", words } : { kind: "part", label: head, words };
}

/** Reads one step, without its bullet. */
export function readAction(typed: string, find: FindId): Action {
  // Notebooks set labels in bold.
  const line = typed
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^\*\*([^*]+)\*\*/, "$1");
  const action = read(line, find);
  return typeof action === "string" ? { kind: "unread", line, problem: action } : action;
}

/** Reads the text form, without its heading. `lines` has each step's line, counting from 1. */
export function readSteps(text: string, idPrefix: string, find: FindId): { steps: Step[]; lines: number[] } {
  const steps: Step[] = [];
  const lines: number[] = [];
  const indents: number[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim().replace(BULLET, "");
    // One step past the limit is enough to say so.
    if (!line || steps.length > MAX_STEPS) continue;
    const indent = raw.replaceAll("\t", "    ").search(/\S/);
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    const depth = indents.push(indent) - 1;
    steps.push({ ...readAction(line, find), id: idPrefix + steps.length.toString(36), depth });
    lines.push(index + 1);
  }
  return { steps, lines };
}
