// Changing what a roll has already been told: a die, an answer, an input, or who was caught.
import { withDefaults } from "../engine/inputs.ts";
import { pathOf } from "../engine/paths.ts";
import type { DiceLine, Throw } from "../engine/result.ts";
import { type Creature, withValue } from "../engine/scene.ts";
import { type Refusal, remove } from "../storage/change.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { discard, takeRecord } from "./deleted.ts";
import { correct, revise } from "./revising.ts";
import { findRule } from "./rules.ts";
import type { Value } from "./setup.ts";

/** Takes back the last throw or, at the first, the roll itself. */
export async function stepBack(entry: Entry): Promise<Refusal> {
  const { id, title, answers, keyedByName, result } = entry;
  const previous = keyedByName ? Object.keys(answers).at(-1) : result.prompt?.previous;
  if (previous) return revise(entry, ({ answers }) => ({ answers: withValue(answers, previous, undefined) }));
  if (Object.keys(answers).length) return discard("roll", title, takeRecord("history", id)).refusal;
  return commit(remove("history", id));
}

/** A new total also ends any overruling of its check. */
export const correctDie = (entry: Entry, line: DiceLine, { key }: Throw, value: number): Promise<Refusal> =>
  correct(entry, pathOf(key), ({ answers }) => ({
    answers: { ...withValue(answers, line.overrule?.key ?? "", undefined), [key]: { value, byHand: true } },
    corrected: true,
  }));

/** Without a value, the question is asked again. */
export const correctAnswer = (entry: Entry, key: string, value?: number): Promise<Refusal> =>
  correct(entry, pathOf(key), ({ answers }) => ({
    answers: withValue(answers, key, value === undefined ? undefined : { value }),
    corrected: true,
  }));

export const correctValue = (entry: Entry, key: string, value: Value): Promise<Refusal> =>
  correct(entry, "", ({ rule, values }) => {
    const changed = withValue(values, key, value);
    const known = findRule(rule);
    return { values: known ? withDefaults(known, changed) : changed, corrected: true };
  });

/** Adds a bystander, or takes them out. */
export const toggleBystander = (entry: Entry, creature: Creature): Promise<Refusal> => {
  const wasCaught = entry.bystanders?.some(({ id }) => id === creature.id);
  return revise(entry, ({ bystanders = [] }) => {
    const others = bystanders.filter(({ id }) => id !== creature.id);
    return { bystanders: wasCaught ? others : [...others, creature] };
  });
};
