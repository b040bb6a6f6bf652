// The collections and what is in each, for lists. Nothing here opens a table.
import { computed } from "@preact/signals-core";
import { games } from "../rules/games.ts";
import { memory, recall, recallAll } from "../storage/memory.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { setting } from "../storage/settings.ts";
import { catalogue } from "./bundled.ts";
import type { BundledCollection, BundledListing } from "./bundled-catalogue.ts";
import { OWN_NAME } from "./import-homes.ts";
import { builtIns } from "./library.ts";

const LOST_NAME = "Unsorted";

/** A table or a procedure, as a list shows it. */
export type Item = BundledListing;

export interface ListedCollection extends Omit<BundledCollection, "note"> {
  note?: string;
  /** It is the player's, and can be changed. */
  isOwn: boolean;
  items: Item[];
}

const { compare } = new Intl.Collator("en", { numeric: true });

const byName = (a: { name: string }, b: { name: string }): number => compare(a.name, b.name);

function byCollection(items: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(item.collection)?.push(item)) groups.set(item.collection, [item]);
  return groups;
}

/** A table can outlive its collection, as when it is brought back alone. It is still listed. */
const ownCollections = computed((): ListedCollection[] => {
  const groups = byCollection([...recallAll("procedures"), ...recallAll("tables")]);
  const ids = new Set([OWN_COLLECTION, ...memory.collections.value.keys(), ...groups.keys()]);
  const [first, ...others] = [...ids].map((id) => ({
    id,
    name: id === OWN_COLLECTION ? OWN_NAME : LOST_NAME,
    ...recall("collections", id),
    isOwn: true,
    items: groups.get(id) ?? [],
  }));
  return [first as ListedCollection, ...others.sort(byName)];
});

const appCollections = computed((): ListedCollection[] => {
  const { collections = [], listings = [] } = catalogue.value ?? {};
  const groups = byCollection([
    ...listings,
    ...[...builtIns.values()].map(({ table: { rows, ...head } }) => ({ ...head, count: rows.length })),
  ]);
  return [...collections, ...games.map(({ id, name }) => ({ id, name }))].map((collection) => ({
    ...collection,
    isOwn: false,
    items: groups.get(collection.id) ?? [],
  }));
});

/** By id: the player's own, then the bundled ones, then the games'. */
export const collections = computed(
  (): ReadonlyMap<string, ListedCollection> =>
    new Map([...ownCollections.value, ...appCollections.value].map((listed) => [listed.id, listed])),
);

const sorted = new WeakMap<ListedCollection, Item[]>();

/** Procedures come first. The player's own go by name, and a book keeps its order. */
export function inOrder(collection: ListedCollection): Item[] {
  if (!collection.isOwn) return collection.items;
  const items =
    sorted.get(collection) ??
    collection.items.toSorted((a, b) => Number(!!a.die) - Number(!!b.die) || byName(a, b));
  sorted.set(collection, items);
  return items;
}

export const collectionName = (id: string): string => collections.value.get(id)?.name ?? LOST_NAME;

/** The credit that a copy carries, which says that it was converted if it was. */
export const fullCredit = ({ credit, note }: ListedCollection): string | undefined =>
  credit && note ? `${credit} · ${note}` : credit;

export const isHidden = (id: string): boolean => !!setting(`hidden:${id}`);

/** The order for searching and picking: `near` comes first, and hidden ones last. */
export function nearestFirst(near?: string): ListedCollection[] {
  const rank = ({ id }: ListedCollection) => (id === near ? -1 : Number(isHidden(id)));
  return [...collections.value.values()].sort((a, b) => rank(a) - rank(b));
}

/** The address of the screen that rolls a table or procedure. */
export function ruleIdOf(id: string): string {
  const listed = catalogue.value?.listings.find((listing) => listing.id === id);
  const isProcedure = listed ? !listed.die : recall("procedures", id);
  return builtIns.get(id)?.rule?.id ?? `${isProcedure ? "procedure" : "table"}/${id}`;
}
