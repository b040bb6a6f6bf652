// Which write last changed each piece of a record, and which writes the record has heard of. From these a
// restore can tell "changed since" from "changed on both", whatever the time on the two devices.
import type { Clocks, Moment } from "./fields.ts";
import { fingerprint } from "./fingerprint.ts";
import { newId } from "./ids.ts";
import { type Fields, type Outline, OWN } from "./outline.ts";
import type { Records, Store } from "./records.ts";
import { same } from "./same.ts";

/** An older removal is still known as one. Only bringing it back then counts as an edit. */
const MAX_REMOVALS = 100;

/** Each tab writes under a name of its own, so that its times only ever go up. */
const writer = newId();
let lastTime = 0;

function nextMoment(): Moment {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return [lastTime, writer];
}

/** A record that has been written only once needs no clocks: its stamp says it all. */
export function clocksOf({ clocks, updated = 0, version = `@${updated}` }: Records[Store]): Clocks {
  return clocks ?? { first: [updated, version], seen: { [version]: updated }, edits: {}, removals: {} };
}

export const hasSeen = ({ seen }: Clocks, [time, by]: Moment): boolean => (seen[by] ?? -1) >= time;

export const momentOf = ({ edits, first }: Clocks, item: string, field = ""): Moment =>
  edits[item]?.[field] ?? edits[item]?.[""] ?? first;

export const fieldsIn = (a: Fields, b: Fields): string[] => Object.keys({ ...a, ...b });

export const markOf = (fields: Fields): string => fingerprint(JSON.stringify(fields));

/** The clocks after a write has turned one outline into another. */
export function advance(clocks: Clocks, before: Outline, after: Outline): Clocks {
  const now = nextMoment();
  const [edits, removals] = [{ ...clocks.edits }, { ...clocks.removals }];
  for (const [item, fields] of after) {
    const old = before.get(item);
    if (old || item === OWN) {
      for (const field of fieldsIn(old ?? {}, fields))
        if (!same(old?.[field], fields[field])) edits[item] = { ...edits[item], [field]: now };
    } else {
      // What comes back as it was is no newer for that.
      if (removals[item]?.mark !== markOf(fields)) edits[item] = { "": now };
      delete removals[item];
    }
  }
  for (const [item, fields] of before)
    if (!after.has(item)) removals[item] = { at: now, mark: markOf(fields) };
  for (const item of Object.keys(removals).slice(0, -MAX_REMOVALS)) {
    delete removals[item];
    delete edits[item];
  }
  return { ...clocks, seen: { ...clocks.seen, [writer]: now[0] }, edits, removals };
}
