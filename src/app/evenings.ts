// History as a log: its rolls, newest first, each with the evening that it belongs to.
import { readHistory } from "../storage/history-pages.ts";
import type { Entry } from "../storage/records.ts";
import { EVENING_GAP_MS } from "./card.ts";
import { clockOf, dayOf } from "./when.ts";

/** It grows backwards in time as its rolls are read. */
export interface Evening {
  start: number;
  end: number;
  count: number;
  /** Its first roll has been reached, so `start` and `count` are final. */
  isWhole: boolean;
}

export interface Logged {
  entry: Entry;
  evening: Evening;
}

/** The first is about a screenful. The rest are small enough that reading one never holds up a tap. */
const [FIRST_BATCH, BATCH] = [20, 100];

/** Carries on from the evening of the roll that came after these. */
export function inEvenings(entries: Entry[], evening?: Evening): Logged[] {
  return entries.map((entry) => {
    const { time } = entry;
    if (evening && Math.abs(evening.start - time) > EVENING_GAP_MS) evening.isWhole = true;
    if (!evening || evening.isWhole) evening = { start: time, end: time, count: 0, isWhole: false };
    evening.start = time;
    evening.count++;
    return { entry, evening };
  });
}

/** All of History in batches, or what is older than the roll with this id. */
export async function* readLog(after?: IDBValidKey): AsyncGenerator<Logged[], undefined> {
  let evening: Evening | undefined;
  let size = FIRST_BATCH;
  do {
    const { entries, next } = await readHistory(after, size);
    const batch = inEvenings(entries, evening);
    [evening, after, size] = [batch.at(-1)?.evening ?? evening, next, BATCH];
    if (evening && next === undefined) evening.isWhole = true;
    yield batch;
  } while (after !== undefined);
}

/** "Yesterday, 21:04 to 01:30". Until its start is known, only the day that it ended. */
export function eveningName({ start, end, isWhole }: Evening, dayName = dayOf): string {
  if (!isWhole) return dayName(end);
  return `${dayName(start)}, ${[...new Set([clockOf(start), clockOf(end)])].join(" to ")}`;
}
