// Edits to the steps of one of the player's procedures.
import { replaceVariables, variableKey } from "../dice/variables.ts";
import { type Move, moved, withoutStep, withStep } from "../engine/procedure/arrange-steps.ts";
import { linkProblemsIn } from "../engine/procedure/link-problems.ts";
import { mistakesIn, TOO_MANY_STEPS } from "../engine/procedure/mistakes.ts";
import { MAX_STEPS, type Procedure, type Step, wordsOf } from "../engine/procedure/procedure.ts";
import { formOf, readForm, type StepForm } from "../engine/procedure/step-form.ts";
import type { Refusal } from "../storage/change.ts";
import { rewrite } from "../tables/brackets.ts";
import type { FindId } from "../tables/parse-text.ts";
import { linksIn } from "../tables/text.ts";
import { library, nameOf } from "./library.ts";
import { editProcedure, safeguard } from "./procedures.ts";
import { finderFavouring } from "./tables.ts";

/** Links keep the targets that they have in these steps, unless another of the same name was picked. */
export function finderFor(steps: Step[], collection: string, picked: string[] = []): FindId {
  const targets = wordsOf(steps).flatMap((words) => linksIn(words).flatMap(({ target }) => target ?? []));
  return finderFavouring([...targets, ...picked], collection);
}

const rewritten = (step: Step, form: StepForm, collection: string, picked?: string[]): Step => ({
  ...readForm(form, finderFor([step], collection, picked)),
  id: step.id,
  depth: step.depth,
});

function editAt(
  id: string,
  stepId: string,
  edit: (procedure: Procedure, place: number) => Step[] | undefined,
  field?: string,
): Refusal {
  return editProcedure(
    id,
    (procedure) => {
      const place = procedure.steps.findIndex((step) => step.id === stepId);
      return place < 0 ? "That step has been deleted." : { steps: edit(procedure, place) ?? procedure.steps };
    },
    field,
  );
}

/** Below the step `afterId`, or else at the end. Undo takes it back together with what is then written in it. */
export function addStep(id: string, stepId: string, form: StepForm, afterId?: string): Refusal {
  return editProcedure(
    id,
    ({ steps, collection }) => {
      if (steps.length >= MAX_STEPS) return TOO_MANY_STEPS;
      const step = { ...readForm(form, finderFor([], collection)), id: stepId, depth: 0 };
      const after = steps.findIndex((other) => other.id === afterId);
      return { steps: withStep(steps, step, after < 0 ? undefined : after) };
    },
    stepId,
  );
}

export const writeStep = (id: string, stepId: string, form: StepForm, picked?: string[]): Refusal =>
  editAt(
    id,
    stepId,
    ({ steps, collection }, place) =>
      steps.with(place, rewritten(steps[place] as Step, form, collection, picked)),
    stepId,
  );

const nameGivenBy = (step: Step | undefined): string | undefined =>
  step && "name" in step && step.kind !== "set" && step.kind !== "check" ? step.name : undefined;

/** After a step that was called `from` is renamed, the steps that use it follow. */
export function followRename(id: string, stepId: string, from: string): Refusal {
  const old = variableKey(from);
  function edit({ steps, collection }: Procedure, place: number): Step[] | undefined {
    const to = nameGivenBy(steps[place]);
    if (!to || steps.some((step) => variableKey(nameGivenBy(step) ?? "") === old)) return;
    const renamed = (text: string) => replaceVariables(text, (key) => (key === old ? `(${to})` : undefined));
    const inBrackets = (text: string) => rewrite(text, String, (inside) => `[[${renamed(inside)}]]`);
    return steps.map((step) => {
      const form = formOf(step, nameOf);
      const name = form.kind === "set" && variableKey(form.name) === old ? to : form.name;
      const body = ("words" in step ? inBrackets : renamed)(form.body);
      const isSame = name === form.name && body === form.body;
      return isSame ? step : rewritten(step, { ...form, name, body }, collection);
    });
  }
  return editAt(id, stepId, edit, stepId);
}

export const moveStep = (id: string, stepId: string, move: Move): Refusal =>
  editAt(id, stepId, ({ steps }, place) => moved(steps, place, move));

export function deleteStep(id: string, stepId: string): Refusal {
  safeguard(id);
  return editAt(id, stepId, ({ steps }, place) => withoutStep(steps, place));
}

/** What is wrong at each step that has something wrong, by its place. */
export function problemsIn(procedure: Procedure): Map<number, string> {
  const all = [...linkProblemsIn(procedure, library.value), ...mistakesIn(procedure.steps)];
  return new Map(all.map(({ place, problem }) => [place, problem] as const).sort(([a], [b]) => a - b));
}
