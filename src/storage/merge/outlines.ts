// Merges two versions of a record piece by piece. Where both changed one piece, the later change stands.
import { fieldsIn, hasSeen, markOf, momentOf } from "../clocks.ts";
import type { Clocks, Moment } from "../fields.ts";
import type { Fields, Outline } from "../outline.ts";
import { same } from "../same.ts";

export interface Side {
  outline: Outline;
  clocks: Clocks;
  /** Items that its History shows it to have had. Version 1 left no other trace of a removal. */
  onceHad: ReadonlySet<string>;
}

export interface Clash {
  item: string;
  field: string;
  loser: Side;
  lost: unknown;
  /** The clocks cannot tell the two values apart, so the outcome needs a moment of its own. */
  isTied: boolean;
}

export interface Merged {
  outline: Outline;
  clocks: Clocks;
  clashes: Clash[];
}

export const isLater = (a: Moment, b: Moment): boolean => a[0] > b[0] || (a[0] === b[0] && a[1] > b[1]);

export const isBlank = (value: unknown): boolean => value === undefined || value === "";

const knowsAllOf = (a: Side, b: Side): boolean =>
  Object.entries(b.clocks.seen).every(([by, time]) => hasSeen(a.clocks, [time, by]));

/** Whether the side that lacks an item removed it knowing all that the holder has done to it. */
function wasRemoved(item: string, holder: Side, other: Side): boolean {
  const removal = other.clocks.removals[item];
  // A holder that heard of the removal has brought it back.
  if (removal && hasSeen(holder.clocks, removal.at)) return false;
  const held = holder.outline.get(item) ?? {};
  if (removal?.mark === markOf(held)) return true;
  const isKnown = (moment: Moment) =>
    hasSeen(other.clocks, moment) || (other.onceHad.has(item) && same(moment, holder.clocks.first));
  // A row's span can move with its neighbours'.
  const fields = Object.keys(held).filter((field) => field !== "span");
  return ["", ...fields].every((field) => isKnown(momentOf(holder.clocks, item, field)));
}

/** The lead's items in order, with each of the other's before the item that followed it there. */
function interleaved(lead: Outline, other: Outline): string[] {
  const runs = new Map<string, string[]>();
  let run: string[] = [];
  for (const item of other.keys()) {
    if (!lead.has(item)) run.push(item);
    else if (run.length) {
      runs.set(item, run);
      run = [];
    }
  }
  return [...lead.keys()].flatMap((item) => [...(runs.get(item) ?? []), item]).concat(run);
}

export function mergeOutlines(mine: Side, theirs: Side): Merged {
  const outline: Outline = new Map();
  const clashes: Clash[] = [];
  const edits = { ...mine.clocks.edits };
  const removals = { ...mine.clocks.removals };

  function winnerOf(item: string, field: string): Side {
    const [myValue, theirValue] = [mine.outline.get(item)?.[field], theirs.outline.get(item)?.[field]];
    const [myMoment, theirMoment] = [
      momentOf(mine.clocks, item, field),
      momentOf(theirs.clocks, item, field),
    ];
    const [iKnow, theyKnow] = [hasSeen(mine.clocks, theirMoment), hasSeen(theirs.clocks, myMoment)];
    if (iKnow !== theyKnow) return iKnow ? mine : theirs;
    if (same(myValue, theirValue)) return mine;
    const isTheirs =
      isBlank(myValue) || isBlank(theirValue)
        ? isBlank(myValue) && theirValue !== undefined
        : isLater(theirMoment, myMoment);
    const [loser, lost] = isTheirs ? [mine, myValue] : [theirs, theirValue];
    if (iKnow || !isBlank(lost)) clashes.push({ item, field, loser, lost, isTied: iKnow });
    return isTheirs ? theirs : mine;
  }

  function mergeFields(item: string, myFields: Fields, theirFields: Fields): Fields {
    const fields = { ...myFields };
    for (const field of fieldsIn(myFields, theirFields)) {
      if (winnerOf(item, field) === mine) continue;
      fields[field] = theirFields[field];
      edits[item] = { ...edits[item], [field]: momentOf(theirs.clocks, item, field) };
    }
    return fields;
  }

  const isBehind = knowsAllOf(theirs, mine) && !knowsAllOf(mine, theirs);
  const [lead, other] = isBehind ? [theirs, mine] : [mine, theirs];
  for (const item of interleaved(lead.outline, other.outline)) {
    const [myFields, theirFields] = [mine.outline.get(item), theirs.outline.get(item)];
    if (myFields && theirFields) outline.set(item, mergeFields(item, myFields, theirFields));
    else if (myFields && !wasRemoved(item, mine, theirs)) outline.set(item, myFields);
    else if (theirFields && !wasRemoved(item, theirs, mine)) {
      outline.set(item, theirFields);
      edits[item] = { "": theirs.clocks.first, ...theirs.clocks.edits[item] };
      delete removals[item];
    } else if (myFields) {
      const removal = theirs.clocks.removals[item];
      if (removal) removals[item] = removal;
      else delete edits[item];
    }
  }
  const seen = { ...mine.clocks.seen };
  for (const [by, time] of Object.entries(theirs.clocks.seen)) seen[by] = Math.max(time, seen[by] ?? 0);
  return { outline, clashes, clocks: { ...mine.clocks, seen, edits, removals } };
}
