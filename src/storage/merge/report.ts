// What a restore did, by what befell each thing and what kind of thing it was.
import type { Row } from "../../tables/table.ts";
import { shortName } from "../../tables/text.ts";
import { fieldsIn } from "../clocks.ts";
import type { Fields } from "../outline.ts";
import type { Records, Store } from "../records.ts";
import { same } from "../same.ts";
import { isBlank } from "./outlines.ts";
import type { Merger } from "./records.ts";

export type Fate =
  | "added"
  /** It had been deleted here. */
  | "returned"
  | "mended"
  /** It took changes from the backup. */
  | "updated"
  /** The backup had removed it, so it is gone here too. */
  | "removed"
  /** Both sides changed its words, and both versions are kept. */
  | "doubled"
  /** Both sides changed a number or a choice, and the later stands. */
  | "overruled"
  /** It has changes that the backup lacks. */
  | "kept"
  /** It was removed here, and stays so. */
  | "withheld"
  /** The backup had deleted it, and it stays here. */
  | "spared"
  /** Another version of it went to Recently deleted. */
  | "shelved";

/** How many there were of a noun, and the names of the first few. */
export type Tally = Record<string, { count: number; names: string[] }>;
export type Report = { [F in Fate]?: Tally };

const MAX_NAMES = 12;

export const NOUNS: Record<Store, string> = {
  history: "roll",
  favourites: "favourite",
  casters: "caster",
  tables: "table",
  procedures: "procedure",
  collections: "collection",
  decks: "deck",
  setups: "setup",
  settings: "setting",
  drafts: "draft",
  deleted: "recently deleted item",
};

export function note(report: Report, fate: Fate, noun: string, name?: string): void {
  report[fate] ??= {};
  const tally = report[fate];
  tally[noun] ??= { count: 0, names: [] };
  tally[noun].count++;
  if (name && tally[noun].names.length < MAX_NAMES) tally[noun].names.push(name);
}

export const nameOf = (record: Records[Store]): string | undefined =>
  "name" in record ? record.name : undefined;

function describeItem(item: string, fields: Fields, holder?: string): [noun: string, name?: string] {
  if (item.startsWith("drawn/")) return ["drawn row"];
  if (item.startsWith("rows/")) return ["row", `${shortName(fields.words as Row)} in ${holder}`];
  if (item.startsWith("party/")) return ["party member", `${fields.name} with ${holder}`];
  return ["effect", `${fields.label} on ${holder}`];
}

/** Notes what a merge did. Says whether anything that this device had was replaced or removed. */
export function noteMerger<S extends Store>(report: Report, store: S, merger: Merger<S>): boolean {
  const { record, outline, mine, theirs, joined, overruled, otherVersion } = merger;
  const name = nameOf(record);
  const fates = new Set<Fate>();
  let isReplaced = false;
  for (const [item, fields] of new Map([...theirs.outline, ...mine.outline, ...outline])) {
    const [now, here, there] = [outline.get(item), mine.outline.get(item), theirs.outline.get(item)];
    const noteItem = (fate: Fate) => note(report, fate, ...describeItem(item, fields, name));
    if (!now) noteItem(here ? "removed" : "withheld");
    else if (!here) noteItem(mine.clocks.removals[item] ? "returned" : "added");
    else if (!there) fates.add("kept");
    isReplaced ||= !!here && !now;
    for (const field of now && here && there ? fieldsIn(here, there) : []) {
      const isJoined = joined.some((clash) => clash.item === item && clash.field === field);
      if (!same(now?.[field], here?.[field])) {
        fates.add("updated");
        isReplaced ||= !isJoined && !isBlank(here?.[field]);
      } else if (!same(now?.[field], there?.[field])) fates.add("kept");
    }
  }
  if (joined.length || otherVersion) fates.add("doubled");
  if (overruled.length && isPrecious(store)) fates.add("overruled");
  for (const fate of fates) note(report, fate, NOUNS[store], name);
  return isReplaced;
}

/** Whether a replaced version is worth a line in Recently deleted. */
export const isPrecious = (store: Store): boolean => !["decks", "setups", "settings"].includes(store);
