// The collections and what is in each, for lists. Nothing here opens a table.
import { computed } from "@preact/signals-core";
import { games } from "../rules/games.ts";
import { memory, recall, recallAll } from "../storage/memory.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { setting } from "../storage/settings.ts";
import { catalogue } from "./bundled.ts";
import type { BundledCollection, BundledListing } from "./bundled-catalogue.ts";
import { builtIns } from "./library.ts";

const DEFAULT_NAME = "Your tables";
const LOST_NAME = "Unsorted";

/** A table or a procedure, as a list shows it. */
export type Item = BundledListing;

export interface Shelf extends Omit<BundledCollection, "note"> {
  note?: string;
  /** It is the player's, and can be changed. */
  isOwn: boolean;
  items: Item[];
}

const { compare } = new Intl.Collator("en", { numeric: true });

const byName = <T extends { name: string }>(list: T[]): T[] => list.sort((a, b) => compare(a.name, b.name));

function byCollection(items: Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) if (!groups.get(item.collection)?.push(item)) groups.set(item.collection, [item]);
  return groups;
}

/** A table can outlive its collection's record, as when it is brought back alone. It is still listed. */
const ownShelves = computed((): Shelf[] => {
  const groups = byCollection([...recallAll("procedures"), ...recallAll("tables")]);
  const ids = new Set([OWN_COLLECTION, ...memory.collections.value.keys(), ...groups.keys()]);
  const [first, ...others] = [...ids].map((id): Shelf => {
    let sorted: Item[] | undefined;
    return {
      id,
      name: id === OWN_COLLECTION ? DEFAULT_NAME : LOST_NAME,
      ...recall("collections", id),
      isOwn: true,
      get items() {
        sorted ??= byName(groups.get(id) ?? []).sort((a, b) => Number(!!a.die) - Number(!!b.die));
        return sorted;
      },
    };
  });
  return [first as Shelf, ...byName(others)];
});

const appShelves = computed((): Shelf[] => {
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

/** The player's own, then the bundled ones, then the games'. */
export const shelves = computed(
  (): ReadonlyMap<string, Shelf> =>
    new Map([...ownShelves.value, ...appShelves.value].map((shelf) => [shelf.id, shelf])),
);

export const collectionName = (id: string): string => shelves.value.get(id)?.name ?? LOST_NAME;

export const isHidden = (id: string): boolean => !!setting(`hidden:${id}`);

/** The address of the screen that rolls a table or procedure. */
export function ruleIdOf(id: string): string {
  const listed = catalogue.value?.listings.find((listing) => listing.id === id);
  const isProcedure = listed ? !listed.die : recall("procedures", id);
  return builtIns.get(id)?.rule?.id ?? `${isProcedure ? "procedure" : "table"}/${id}`;
}
