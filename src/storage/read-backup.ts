import * as v from "valibot";
import { BACKED_UP, BACKUP_VERSION } from "./backup.ts";
import type { Contents } from "./records.ts";
import { upgradeContents } from "./upgrade/contents.ts";
import { OLD_STORES, type OldContents } from "./upgrade/version-1.ts";
import { wholeRecord } from "./whole-record.ts";

/** A backup that cannot be restored. Its message says why. */
export class BadBackup extends Error {}

export interface Backup {
  contents: Contents;
  /** How many records were already damaged when it was made. */
  damaged: number;
}

const NOT_OURS = "This is not a Fizzle backup.";
/** A chain of 100 linked rolls, the longest there is, nests about 200 deep. */
const MAX_DEPTH = 500;

const heading = v.looseObject({
  app: v.literal("fizzle"),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

function isTooDeep(data: unknown, depth = 0): boolean {
  if (typeof data !== "object" || !data) return false;
  return depth > MAX_DEPTH || Object.values(data).some((inner) => isTooDeep(inner, depth + 1));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    const isOurs = /"app":\s*"fizzle"/.test(text.slice(0, 200));
    throw new BadBackup(isOurs ? "This backup is cut off or has been altered." : NOT_OURS);
  }
}

/** Checks a whole backup before anything is changed, and gives it as today's records, or throws BadBackup. */
export function readBackup(text: string): Backup {
  const data = parse(text);
  if (!v.is(heading, data)) throw new BadBackup(NOT_OURS);
  if (data.version > BACKUP_VERSION)
    throw new BadBackup("This backup comes from a newer Fizzle. Update the app first.");
  const isOld = data.version < BACKUP_VERSION;
  const stores = isOld ? OLD_STORES : BACKED_UP;
  for (const store of stores) {
    if (!Array.isArray(data[store]))
      throw new BadBackup(`This backup is damaged: its ${store} list is missing.`);
    if (isTooDeep(data[store]))
      throw new BadBackup(`This backup is damaged: its ${store} list is nested too deeply.`);
  }
  const found = isOld ? upgradeContents(data as unknown as OldContents) : (data as Contents);
  const lists = stores.map((store) => {
    const records = found[store]?.map((record) => wholeRecord(store, record)) ?? [];
    const bad = records.indexOf(undefined);
    if (bad >= 0) throw new BadBackup(`This backup is damaged at item ${bad + 1} of its ${store}.`);
    return [store, records];
  });
  return {
    contents: Object.fromEntries(lists),
    damaged: Array.isArray(data.damaged) ? data.damaged.length : 0,
  };
}
