// Which collection an import goes into, and which of its tables and procedures take the place of old ones.
import { writeSteps } from "../engine/procedure/write-steps.ts";
import { newId } from "../storage/ids.ts";
import { openProcedure, openTable } from "../storage/packing.ts";
import {
  type Collection,
  OWN_COLLECTION,
  type StoredProcedure,
  type StoredTable,
} from "../storage/records.ts";
import type { CollectionDraft, ProcedureDraft, TableDraft } from "../tables/draft.ts";
import { type Listing, nameKey } from "../tables/links.ts";

export const OWN_NAME = "Your tables";

export type Draft = TableDraft | ProcedureDraft;
export type Stored = StoredTable | StoredProcedure;

/** What the player has already. */
export interface Shelf {
  collections: Collection[];
  stored: Stored[];
  /** The app's own tables, which links may also lead to. */
  others: Listing[];
}

/** What one file holds for one collection. */
export interface Parcel {
  /** Without one it is a paste, and goes among the player's own tables. */
  collection?: CollectionDraft;
  drafts: Draft[];
  /** Fizzle wrote it, most likely on another device. */
  isSent?: boolean;
  /** The name of the collection that the player chose. */
  into?: string;
  /** Whether the player wants namesakes replaced, if they have said. */
  updates?: boolean;
}

export interface Home {
  collection: Collection;
  /** The old version of each draft that has one. */
  replaces: Map<Draft, Stored>;
  /** Whether the other choice of `updates` would make a difference. */
  hasNamesakes: boolean;
}

const COMPARED = 200;

const isSameKind = (draft: Draft, stored: Stored): boolean => "rows" in draft === "rows" in stored;
const linesIn = (text: string): string[] => text.split("\n").map((line) => line.trim().replace(/^- /, ""));
const words = (text: string): string => text.replace(/\[\[.*?\]\]/g, "[[]]");

/** The share of the shorter one's rows or steps that are in the other too. */
function likeness(draft: Draft, stored: Stored): number {
  const fresh = "rows" in draft ? draft.rows.map(({ text }) => text) : linesIn(draft.text);
  const old =
    "rows" in stored
      ? (openTable(stored)?.rows.map(({ text }) => text) ?? [])
      : linesIn(writeSteps(openProcedure(stored)?.steps ?? []));
  const [ours, theirs] = [fresh, old].map((texts) => new Set(texts.slice(0, COMPARED).map(words))) as [
    Set<string>,
    Set<string>,
  ];
  const size = Math.min(ours.size, theirs.size);
  return size
    ? [...ours].filter((text) => theirs.has(text)).length / size
    : Number(ours.size === theirs.size);
}

/** Unrelated procedures often share a step or two, so theirs must be more than half. */
function isVersionOf([draft, stored]: [Draft, Stored]): boolean {
  const share = likeness(draft, stored);
  return "rows" in draft ? share >= 0.5 : share > 0.5;
}

function namesakesIn(stored: Stored[], drafts: Draft[]): [Draft, Stored][] {
  const byName = new Map<string, Stored[]>();
  for (const one of stored)
    if (!byName.get(nameKey(one.name))?.push(one)) byName.set(nameKey(one.name), [one]);
  return drafts.flatMap((draft): [Draft, Stored][] => {
    const left = byName.get(nameKey(draft.name)) ?? [];
    const fitting = left.filter((one) => isSameKind(draft, one));
    const [old] =
      fitting.length > 1 ? fitting.sort((a, b) => likeness(draft, b) - likeness(draft, a)) : fitting;
    if (old) left.splice(left.indexOf(old), 1);
    return old ? [[draft, old]] : [];
  });
}

/** A table that has been renamed, in the file or on the phone, is known by its rows. */
function renamedIn(stored: Stored[], drafts: Draft[], known: [Draft, Stored][]): [Draft, Stored][] {
  const paired = new Set<Draft | Stored>(known.flat());
  const [fresh, old] = [drafts.filter((one) => !paired.has(one)), stored.filter((one) => !paired.has(one))];
  return (fresh.length * old.length > COMPARED * 10 ? [] : fresh).flatMap((draft): [Draft, Stored][] => {
    const isRenamed = (one: Stored) =>
      "rows" in draft && "rows" in one && draft.rows.length === one.count && likeness(draft, one) === 1;
    const match = old.find((one) => !paired.has(one) && isRenamed(one));
    if (match) paired.add(match);
    return match ? [[draft, match]] : [];
  });
}

/** The name itself or, if that is taken, the name with a number. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(nameKey(free)); number++) free = `${name} ${number}`;
  return free;
}

export function withOwn(collections: Collection[]): Collection[] {
  return collections.some(({ id }) => id === OWN_COLLECTION)
    ? collections
    : [{ id: OWN_COLLECTION, name: OWN_NAME }, ...collections];
}

export function homeFor({ collection: stated, drafts, isSent, into, updates }: Parcel, shelf: Shelf): Home {
  const collections = withOwn(shelf.collections);
  const wanted = into?.trim() || stated?.name;
  const named = collections.find(({ id, name }) =>
    wanted ? nameKey(name) === nameKey(wanted) : id === OWN_COLLECTION,
  );
  const within = ({ id }: Collection) => shelf.stored.filter(({ collection }) => collection === id);
  const about = (base: Collection): Collection => ({
    ...base,
    ...(stated?.credit && !(into && base.credit) && { credit: stated.credit }),
    ...(stated?.licence && !(into && base.licence) && { licence: stated.licence }),
  });
  const fresh = (hasNamesakes: boolean): Home => {
    const name = freeName(wanted ?? OWN_NAME, new Set(collections.map(({ name }) => nameKey(name))));
    return { collection: about({ id: newId(), name }), replaces: new Map(), hasNamesakes };
  };
  if (!named) return fresh(false);
  const namesakes = namesakesIn(within(named), drafts);
  const hasNamesakes = namesakes.length > 0;
  const there = (pairs: [Draft, Stored][], collection = named): Home => ({
    collection: about(collection),
    replaces: new Map(pairs),
    hasNamesakes,
  });

  if (updates) return there(namesakes);
  // Where many things are kept together, a shared name is no proof of being the same table.
  if (into || !(stated || isSent)) return there(updates === false ? [] : namesakes.filter(isVersionOf));
  if (updates === false && hasNamesakes) return fresh(true);
  if (!isSent)
    return there([
      ...namesakes,
      ...(named.id === OWN_COLLECTION ? [] : renamedIn(within(named), drafts, namesakes)),
    ]);

  // A friend's collection can have the name of one's own. It then goes beside it, and is found there the next time.
  const numbered = collections.filter(
    ({ name }) => nameKey(name).replace(/ \d+$/, "") === nameKey(named.name),
  );
  for (const collection of new Set([named, ...numbered])) {
    const pairs = namesakesIn(within(collection), drafts);
    const needed = collection.id === OWN_COLLECTION ? pairs.length : pairs.length / 2;
    if (pairs.length && pairs.filter(isVersionOf).length >= needed)
      return { ...there(pairs, collection), hasNamesakes: true };
  }
  // A table can share its name with a procedure too, and one of them would have to be renamed.
  const names = new Set(drafts.map(({ name }) => nameKey(name)));
  const hasRoom = (collection: Collection) =>
    collection.credit === stated?.credit &&
    collection.licence === stated?.licence &&
    !within(collection).some(({ name }) => names.has(nameKey(name)));
  const roomy = [named, ...numbered].find(hasRoom);
  return roomy ? there([], roomy) : fresh(hasNamesakes);
}
