// The kinds of step that can be added, each filled in with a likely start.
import type { Step } from "../../engine/procedure/procedure.ts";
import { formOf, kindOf, type StepForm, type StepKind } from "../../engine/procedure/step-form.ts";
import { namesOf, numbersIn } from "./names.ts";

export interface NewStep {
  title: string;
  hint: string;
  form: StepForm;
  /** It opens on the list of tables. */
  picksTable?: boolean;
}

export const TITLES: Record<StepKind, string> = {
  part: "Line",
  say: "Say",
  keep: "Keep",
  if: "If",
  check: "Check",
  "otherwise-if": "Otherwise if",
  otherwise: "Otherwise",
  ask: "Ask a number",
  choice: "Ask a choice",
  score: "Score",
  count: "Count",
  set: "Set",
  roll: "Roll dice",
  stop: "Stop",
};

/** A likely comparison of a d20 with what the procedure knows. */
export function firstComparison(steps: Step[]): string {
  const [[score], [count]] = [namesOf(steps, "score"), namesOf(steps, "count")];
  return count && !score ? `1d20 <= (${count})` : `1d20 >= ${score ? `(${score})` : 10}`;
}

/** Those that would make no sense yet are left out. */
export function newStepsFor(steps: Step[]): NewStep[] {
  const taken = [...numbersIn(steps), ...namesOf(steps, "choice")];
  const free = (...names: string[]) => names.find((name) => !taken.includes(name)) ?? "";
  const step = (kind: StepKind, hint: string, name = "", body = ""): NewStep => ({
    title: TITLES[kind],
    hint,
    form: { kind, name, body },
  });
  const [count] = namesOf(steps, "count");
  const test = steps.findLast((one) => ["if", "otherwise-if", "check"].includes(kindOf(one)));
  const likeTheLast = test && formOf(test).body;
  return [
    { ...step("part", "One line of the result"), title: "Roll a table", picksTable: true },
    step("part", "Words or dice"),
    step("say", "The headline"),
    { ...step("keep", "Stays on the caster"), picksTable: true },
    step("if", "A chance or a test", "", likeTheLast ?? (count ? firstComparison(steps) : "1 in 6")),
    step("check", "A save or a skill", "Save", firstComparison(steps)),
    test && step("otherwise", "When that fails"),
    test && step("otherwise-if", "Another test", "", likeTheLast),
    step("ask", "Such as a level", free("level", "bonus"), "1 to 9"),
    step("choice", "Such as a terrain", free("terrain"), "Forest, Hills, Swamp"),
    step("score", "A caster’s number", free("save"), "2 to 20"),
    step("count", "Lasts between rolls", free("risk"), "start 1"),
    step("roll", "And name the total", free("total"), "2d6"),
    count && step("set", "Change a count", count, `(${count}) + 1`),
    step("stop", "End the roll here"),
  ].filter((one) => !!one) as NewStep[];
}
