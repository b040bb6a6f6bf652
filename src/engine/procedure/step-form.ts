// A step as the fields that it is edited in. Any line fits, so a half-written step opens as it was left.
import type { FindId } from "../../tables/parse-text.ts";
import type { NameOf } from "../../tables/text.ts";
import type { Action } from "./procedure.ts";
import { readAction } from "./read-steps.ts";
import { writeAction } from "./write-steps.ts";

export type StepKind = Exclude<Action["kind"], "unread">;

export interface StepForm {
  kind: StepKind;
  /** Its name or label. */
  name: string;
  /** Its range, dice, condition or text. */
  body: string;
}

export const KEYWORDS: Record<StepKind, string> = {
  ask: "Ask",
  choice: "Ask",
  score: "Score",
  count: "Count",
  roll: "Roll",
  set: "Set",
  if: "If",
  "otherwise-if": "Otherwise if",
  otherwise: "Otherwise",
  check: "Check",
  say: "Say",
  keep: "Keep",
  part: "",
  stop: "Stop",
};

function splitLine(line: string): StepForm {
  if (/^(stop|otherwise):?$/i.test(line))
    return { kind: /^s/i.test(line) ? "stop" : "otherwise", name: "", body: "" };
  const [, otherwise, condition] = /^((?:otherwise|else),? )?if\b ?(.*?) ?:?$/i.exec(line) ?? [];
  if (condition !== undefined) return { kind: otherwise ? "otherwise-if" : "if", name: "", body: condition };
  const [, word = "part", name = "", body = line] =
    /^(?:(ask|score|count|roll|set|check|keep)(?: |(?=:))|(?=[^:[]*:))([^:]*): ?(.*)$/i.exec(line) ?? [];
  const kind = word.toLowerCase() as StepKind;
  if (kind === "part" && /^say$/i.test(name)) return { kind: "say", name: "", body };
  return { kind: kind === "ask" && !/(^|\d )to\b/.test(body) ? "choice" : kind, name, body };
}

export function formOf(action: Action, nameOf?: NameOf): StepForm {
  const form = splitLine(writeAction(action, nameOf));
  return action.kind === "unread" ? form : { ...form, kind: action.kind };
}

/** What a step is, or is on its way to being. */
export const kindOf = (action: Action): StepKind =>
  action.kind === "unread" ? formOf(action).kind : action.kind;

function lineOf({ kind, name, body }: StepForm): string {
  if (kind === "stop" || kind === "otherwise") return KEYWORDS[kind];
  if (kind === "if" || kind === "otherwise-if") return `${KEYWORDS[kind]} ${body}:`;
  return `${`${KEYWORDS[kind]} ${name}`.trim()}: ${body}`.replace(/\s+/g, " ").trim();
}

function nameProblem({ kind, name }: StepForm): string | undefined {
  if (["stop", "otherwise", "if", "otherwise-if", "say"].includes(kind)) return;
  const noun = kind === "part" || kind === "keep" ? "label" : "name";
  if (!name.trim()) return `Give it a ${noun}.`;
  if (/[:[]/.test(name)) return `A ${noun} cannot hold a colon or square brackets.`;
  if (kind === "part" && readAction(`${name}: x`, () => undefined).kind !== "part")
    return `“${name.trim().split(" ")[0]}” starts another kind of step. Choose another label.`;
}

export function readForm(form: StepForm, find: FindId): Action {
  const line = lineOf(form);
  const isEmpty = !form.body.trim() && ["say", "keep", "part"].includes(form.kind);
  const problem = isEmpty ? "Write its text, or pick a table." : nameProblem(form);
  return problem ? { kind: "unread", line, problem } : readAction(line, find);
}
