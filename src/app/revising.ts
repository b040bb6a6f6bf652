// Everything that changes a roll after it has begun: answers, corrections and rerolls.
import { withDefaults } from "../engine/inputs.ts";
import { isWithin, pathOf } from "../engine/paths.ts";
import type { Answer, DiceLine, Throw } from "../engine/result.ts";
import { type Creature, withValue } from "../engine/scene.ts";
import { type Change, type Refusal, remove } from "../storage/change.ts";
import { hold } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { keepOnCard } from "./card.ts";
import { discard, takeRecord } from "./deleted.ts";
import { library } from "./library.ts";
import { type Need, needAll, needRecords, needRollables, needRule, whenReady } from "./preparing.ts";
import { findRule } from "./rules.ts";
import { settle } from "./settle.ts";
import type { Value } from "./setup.ts";
import { lostSourceIn, sourceIdsIn } from "./snapshot.ts";

export const ENTRY_GONE = "That roll is no longer in History.";

export const needEntry = (entry: Entry): Need =>
  needAll(
    needRule(entry.rule, entry.caster?.id ?? ""),
    needRollables([...sourceIdsIn(entry.sources), ...Object.values(entry.slots ?? {})]),
    needRecords(entry.drawn?.map(({ table }) => ({ store: "decks", id: table })) ?? []),
  );

type Revision = (entry: Entry) => Partial<Entry> | string;

function revision(id: string, revise: Revision): Change {
  return settle(id, (stored) => {
    const changes = stored ? revise(stored) : ENTRY_GONE;
    return typeof changes === "string" ? changes : { ...(stored as Entry), ...changes };
  });
}

function revise(entry: Entry, changes: Revision): Promise<Refusal> {
  return whenReady(needEntry(entry), () => {
    keepOnCard(entry);
    return commit(revision(hold(entry).id, changes));
  });
}

/** New dice may call for rows that did not come up, which only the table itself has. */
function correct(entry: Entry, path: string, changes: (entry: Entry) => Partial<Entry>): Promise<Refusal> {
  return revise(entry, (stored) => {
    const lost = lostSourceIn(stored.sources, library.peek());
    if (lost) return `“${lost}” has been deleted, so the roll has to stand as it is.`;
    const held = [...(stored.held ?? []), ...(stored.drawn ?? [])].filter(
      (draw) => !isWithin(draw.path, path),
    );
    return { held, ...changes(stored) };
  });
}

/** Answers a prompt, or takes up an offer. */
export const answer = (entry: Entry, key: string, given: Answer): Promise<Refusal> =>
  revise(entry, ({ answers }) => ({ answers: { ...answers, [key]: given } }));

export const rollTheRest = (entry: Entry): Promise<Refusal> => revise(entry, () => ({ ownDice: false }));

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

export const rerollPart = (entry: Entry, path: string): Promise<Refusal> =>
  correct(entry, path, ({ answers }) => ({
    answers: Object.fromEntries(Object.entries(answers).filter(([key]) => !isWithin(key, path))),
    rerolled: true,
  }));

/** Gives a check the score that it lacked, so that it is rolled and not asked. */
export const rollCheck = (entry: Entry, score: string, value: number): Promise<Refusal> =>
  revise(entry, ({ values }) => ({ values: { ...values, [score]: value } }));

/** Adds a bystander, or takes them out. */
export const toggleBystander = (entry: Entry, creature: Creature): Promise<Refusal> => {
  const wasCaught = entry.bystanders?.some(({ id }) => id === creature.id);
  return revise(entry, ({ bystanders = [] }) => {
    const others = bystanders.filter(({ id }) => id !== creature.id);
    return { bystanders: wasCaught ? others : [...others, creature] };
  });
};
