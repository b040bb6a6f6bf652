import { batch, effect, signal, untracked } from "@preact/signals";
import { describeSetup, problemsWith } from "../../engine/inputs.ts";
import type { Answer } from "../../engine/result.ts";
import type { Rule } from "../../engine/rule.ts";
import { run } from "../../engine/run.ts";
import type { Values } from "../../engine/scene.ts";
import { type Change, remove } from "../../storage/change.ts";
import { newEntryId, secureRandom } from "../../storage/ids.ts";
import { latestEntry, recall, remember } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { type Draft, settle, setUndone } from "../../storage/rolls.ts";
import { setting } from "../../storage/settings.ts";
import { loaded } from "../../storage/sync.ts";
import { findRule, gameOf, slotsOf } from "../catalogue.ts";
import { loadParts, parts } from "../shell/later.tsx";
import { go, route } from "../shell/router.ts";
import { attempt, warn } from "../shell/toast.tsx";
import { adoptSetup, casterFor, linkProblems, sceneFor, valuesFor } from "./setup.ts";

const LOAD_PATIENCE_MS = 2000;
const TABLE_GONE = "The table for this roll has been deleted.";

/** The id of the entry on each rule's card. */
const shownIds = signal<Record<string, string>>({});

export function putOnCard({ rule, id }: { rule: string; id: string }): void {
  shownIds.value = { ...shownIds.peek(), [rule]: id };
}

export function shownEntry(rule: Rule): Entry | undefined {
  const shown = recall("history", shownIds.value[rule.id] ?? "");
  if (shown) return shown;
  const latest = latestEntry();
  return latest?.rule === rule.id && latest.result.prompt && !latest.undone ? latest : undefined;
}

/** Runs an action once what it needs is in memory, which after the first moments is at once. */
function whenLoaded(needsTables: () => boolean, action: () => void): void {
  const isReady = () => (needsTables() ? loaded.value === "all" && parts.value : loaded.value !== "nothing");
  if (isReady()) {
    batch(action);
    return;
  }
  const finish = () => {
    stop();
    clearTimeout(timer);
    batch(action);
  };
  // A database that never answers must not stop the game.
  const timer = setTimeout(finish, LOAD_PATIENCE_MS);
  const stop = effect(() => {
    if (isReady()) untracked(finish);
    else if (needsTables()) queueMicrotask(loadParts);
  });
}

function usesOwnTables(ruleId: string): boolean {
  const rule = findRule(ruleId);
  return !rule || !!rule.deck || Object.keys(slotsOf(gameOf(rule))).length > 0;
}

export function playing(rule: Rule, draft: Draft): Change {
  const random = draft.ownDice ? undefined : secureRandom;
  const { values, bystanders } = draft;
  return settle(draft, (answers, marks) =>
    run(rule, sceneFor(rule, values, marks), { answers, bystanders, random }),
  );
}

export function newDraft(rule: Rule): Draft {
  const values = valuesFor(rule);
  const caster = casterFor(rule);
  const time = Date.now();
  return {
    id: newEntryId(time),
    time,
    rule: rule.id,
    title: rule.title,
    setup: describeSetup(rule, values),
    values,
    caster: caster && { id: caster.id, name: caster.name },
    deck: rule.deck?.(values),
    ownDice: setting("ownDice"),
    answers: {},
  };
}

function rollNow(rule: Rule): void {
  const draft = newDraft(rule);
  const [problem] = problemsWith(rule, draft.values);
  if (problem) {
    warn(problem);
    return;
  }
  const previous = shownEntry(rule);
  // A roll that never got a die is not worth a line in History.
  if (previous?.result.prompt?.kind === "dice" && !Object.keys(previous.answers).length)
    attempt(remove("history", previous.id));
  attempt(playing(rule, draft));
  putOnCard(draft);
  if (linkProblems.peek().length) linkProblems.value = [];
  if (setting("vibrate")) navigator.vibrate?.(20);
}

export function roll(rule: Rule): void {
  whenLoaded(
    () => usesOwnTables(rule.id),
    () => rollNow(rule),
  );
}

/** Opens a rule's screen with a saved setup, and rolls it. */
export function rollSetup(ruleId: string, values: Values, casterId?: string): void {
  whenLoaded(
    () => usesOwnTables(ruleId),
    () => {
      const rule = findRule(ruleId);
      if (!rule) return warn(TABLE_GONE);
      adoptSetup(rule, values, casterId);
      go(rule.id);
      rollNow(rule);
    },
  );
}

/** Plays an entry again with some of its answers or inputs changed. */
export function revise(entry: Entry, changes: Partial<Draft>): void {
  whenLoaded(
    () => usesOwnTables(entry.rule),
    () => {
      const rule = findRule(entry.rule);
      if (!rule) return warn(TABLE_GONE);
      const draft = { ...entry, ...changes };
      attempt(playing(rule, { ...draft, setup: describeSetup(rule, draft.values) }));
      putOnCard(entry);
    },
  );
}

export function answer(entry: Entry, key: string, given: Answer, changes?: Partial<Draft>): void {
  const { [key]: _, ...others } = entry.answers;
  revise(entry, { answers: { ...others, [key]: given }, ...changes });
}

/** Brings an entry from History into memory, where changes can reach it. */
export function hold(entry: Entry): Entry {
  if (!recall("history", entry.id)) remember([{ store: "history", id: entry.id, record: entry }]);
  return entry;
}

export function toggleUndone(entry: Entry): void {
  whenLoaded(
    () => !!entry.deck,
    () => attempt(setUndone(hold(entry), !entry.undone)),
  );
}

export function showEntry(entry: Entry, replace?: boolean): void {
  batch(() => {
    if (route.peek().path !== entry.rule) go(entry.rule, replace);
    putOnCard(hold(entry));
  });
}
