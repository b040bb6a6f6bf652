// The one way that a roll is made or changed: take back what it did, run its rule, and put the result in force.
import { describeSetup } from "../engine/inputs.ts";
import type { Answers } from "../engine/result.ts";
import type { Draw } from "../engine/roller.ts";
import { type Input, isNumberInput, type Rule } from "../engine/rule.ts";
import { type Run, run, type Supplies } from "../engine/run.ts";
import type { Kept, Scene } from "../engine/scene.ts";
import type { Change, Get, Ledger } from "../storage/change.ts";
import type { Adjustment } from "../storage/entry.ts";
import { secureRandom } from "../storage/ids.ts";
import type { Entry } from "../storage/records.ts";
import { casterGone, putInForce, revisionOf, takeBack } from "./consequences.ts";
import { library } from "./library.ts";
import { findRule, slotsOf } from "./rules.ts";
import { homeOf, isCount, readValue, withPresent } from "./setup.ts";
import { libraryAt, takeSnapshot } from "./snapshot.ts";

export const RULE_GONE = "The table or procedure for this roll has been deleted. Look in Recently deleted.";

/** An entry before its rule has run. */
export type Pending = Omit<Entry, "result" | "before" | "after"> & Partial<Pick<Entry, "result">>;

const isSameDraw = (a: Draw, b: Draw): boolean => a.table === b.table && a.row === b.row;

/** A part cannot draw what other rolls have drawn, or what the roll's other parts hold. Its own rows stay open to it. */
function drawnFor(get: Get, { drawn = [], held = [] }: Pending): Scene["drawn"] {
  return (table, path) => {
    const rows = new Set(get("decks", table)?.drawn.map(({ id }) => id));
    for (const draw of drawn) if (draw.table === table) rows.delete(draw.row);
    for (const draw of held) if (draw.table === table && draw.path !== path) rows.add(draw.row);
    return rows;
  };
}

/** Hands out answers that were stored by name in the order that the rule asks for them. */
function byName(answers: Answers): Supplies["recorded"] {
  const uses = new Map<string, number>();
  return (name, what) => {
    const key = `${name}|${what}`;
    const count = (uses.get(key) ?? 0) + 1;
    uses.set(key, count);
    return answers[count > 1 ? `${key}|${count}` : key];
  };
}

function adjustmentsFor(get: Get, rule: Rule, pending: Pending, { sets }: Run, kept: Kept[]): Adjustment[] {
  const casterId = pending.caster?.id;
  const follows = (input: Input) =>
    isCount(input) || !(pending.isFromSaved || (casterId && isNumberInput(input) && input.tallies));
  const set = rule.inputs
    .filter((input) => Object.hasOwn(sets, input.key) && follows(input))
    .flatMap((input): Adjustment[] => {
      const home = homeOf(rule, input, casterId);
      const [before, after] = [readValue(get, home), sets[input.key] === "" ? undefined : sets[input.key]];
      // A roll that is changed late must not undo what has been set or counted since.
      const isCurrent = (before ?? input.initial) === pending.values[input.key] || !pending.result;
      return before !== after && (isCurrent || isCount(input))
        ? [{ ...home, before, after, isCount: isCount(input) }]
        : [];
    });
  const stillKept = (id: string) =>
    kept.some((now) => now.id === id && now.source === pending.kept.find((old) => old.id === id)?.source);
  return [...set, ...(pending.adjustments ?? []).filter(({ because }) => because && stillKept(because))];
}

/** Whether a count that the roll now sets has moved on from the value that the roll began with. */
function isOvertaken(
  rule: Rule,
  { values, corrected }: Pending,
  stored: Entry,
  adjustments: Adjustment[],
): boolean {
  return adjustments.some(({ key, before, isCount }) => {
    const present = before ?? rule.inputs.find((input) => input.key === key)?.initial;
    const wasSet = stored.adjustments?.some((one) => one.key === key);
    return isCount && !wasSet && present !== values[key] && !(corrected && present === stored.values[key]);
  });
}

/** A new roll takes all that its caster holds as it is stored. An unfinished one keeps up with the counts. */
function presentValues(get: Get, rule: Rule, pending: Pending): Entry["values"] {
  const { result, corrected, rerolled, values, caster } = pending;
  if (result && (!result.prompt || corrected || rerolled)) return values;
  return withPresent(
    get,
    rule,
    values,
    caster?.id,
    (input) => !result || !(isNumberInput(input) && input.score),
  );
}

/** `prepare` gives the roll to run, from the stored entry with its consequences taken back. */
export function settle(id: string, prepare: (stored: Entry | undefined) => Pending | string): Change {
  /** If another tab got in first, the same dice are read again against what is stored. */
  let first: { thrown: Answers; sources?: string } | undefined;
  return (ledger: Ledger) => {
    const { get } = ledger;
    const stored = get("history", id);
    if (stored?.undone) return "That roll has been undone. Put it back to change it.";
    const base = stored && takeBack(ledger, stored);
    const pending = typeof base === "string" ? base : prepare(base);
    if (typeof pending === "string") return pending;
    const caster = pending.caster && get("casters", pending.caster.id);
    if (pending.caster && !caster) return casterGone(pending);

    const known = libraryAt(first?.sources ?? pending.sources, library.peek());
    const rule = findRule(pending.rule, known);
    if (!rule) return RULE_GONE;
    const values = presentValues(get, rule, pending);
    const slots = pending.slots ?? slotsOf(rule);
    const others = caster?.kept ?? [];
    const bystanders = pending.bystanders?.map((one) => caster?.party.find(({ id }) => id === one.id) ?? one);
    const drawn = drawnFor(get, { ...pending, drawn: stored?.drawn });
    const played = run(
      rule,
      { values, kept: others, library: known, slots, drawn },
      {
        answers: { ...first?.thrown, ...(!pending.keyedByName && pending.answers) },
        recorded: pending.keyedByName ? byName(pending.answers) : undefined,
        bystanders,
        random: pending.ownDice ? undefined : secureRandom,
      },
    );
    if (played.fault) return played.fault;
    const sources = takeSnapshot(played.sources, pending.sources);
    first ??= { thrown: played.answers, sources };

    const kept = caster ? played.kept.map((item) => ({ ...item, id: `${id}.${item.id}` })) : [];
    const adjustments = adjustmentsFor(get, rule, { ...pending, values }, played, kept);
    if (stored && isOvertaken(rule, { ...pending, values }, stored, adjustments))
      return "A count has changed since this roll, so the roll has to stand as it is.";
    const entry: Entry = {
      ...pending,
      values,
      setup: describeSetup(rule, values),
      slots,
      bystanders,
      sources,
      answers: played.answers,
      keyedByName: undefined,
      result: played.result,
      kept,
      before: revisionOf(others),
      after: revisionOf([...others, ...kept]),
      drawn: played.drawn,
      held: played.result.prompt ? pending.held : undefined,
      adjustments,
    };
    ledger.put("history", entry);
    // Rows that a reset has put back in their deck stay there.
    const wasReset = (draw: Draw) =>
      stored?.drawn?.some((old) => isSameDraw(old, draw)) &&
      !pending.drawn?.some((old) => isSameDraw(old, draw));
    return putInForce(
      ledger,
      entry,
      played.drawn.filter((draw) => !wasReset(draw)),
    );
  };
}
