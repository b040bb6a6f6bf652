import { isWithin } from "../engine/paths.ts";
import type { Answer } from "../engine/result.ts";
import type { Change, Refusal } from "../storage/change.ts";
import { hold } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { keepOnCard } from "./card.ts";
import { library } from "./library.ts";
import { type Need, needAll, needRecords, needRollables, needRule, whenReady } from "./preparing.ts";
import { settle } from "./settle.ts";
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

export function revise(entry: Entry, changes: Revision): Promise<Refusal> {
  return whenReady(needEntry(entry), () => {
    keepOnCard(entry);
    return commit(revision(hold(entry).id, changes));
  });
}

/** New dice may call for rows that did not come up, which only the table itself has. */
export function correct(
  entry: Entry,
  path: string,
  changes: (entry: Entry) => Partial<Entry>,
): Promise<Refusal> {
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

export const rerollPart = (entry: Entry, path: string): Promise<Refusal> =>
  correct(entry, path, ({ answers }) => ({
    answers: Object.fromEntries(Object.entries(answers).filter(([key]) => !isWithin(key, path))),
    rerolled: true,
  }));

/** Gives a check the score that it lacked, so that it is rolled and not asked. */
export const rollCheck = (entry: Entry, score: string, value: number): Promise<Refusal> =>
  revise(entry, ({ values }) => ({ values: { ...values, [score]: value } }));
