import { batch, computed, type Signal, signal } from "@preact/signals-core";
import type { Get, Write } from "./change.ts";
import { type Entry, type Records, STORES, type Store } from "./records.ts";

type Memory = { [S in Store]: Signal<ReadonlyMap<string, Records[S]>> };

/** What the screens read: the records loaded so far, and of History only the entries in recent use. */
export const memory = Object.fromEntries(
  STORES.map((store) => [store, signal(new Map())]),
) as unknown as Memory;

export const RECENT_ENTRIES = 10;
const MAX_ENTRIES = 60;

export const recall: Get = (store, id) => memory[store].value.get(id);

export function recallAll<S extends Store>(store: S): Records[S][] {
  return [...memory[store].value.values()];
}

/** Applies writes to memory. A store whose records are all unchanged wakes no screen. */
export function remember(writes: Iterable<Write>): void {
  const changed = new Map<Store, Map<string, Records[Store]>>();
  for (const { store, id, record } of writes) {
    if ((changed.get(store) ?? memory[store].peek()).get(id) === record) continue;
    const records = changed.get(store) ?? new Map<string, Records[Store]>(memory[store].peek());
    changed.set(store, records);
    records.delete(id);
    if (record) records.set(id, record);
  }
  forgetOldEntries(changed.get("history"));
  batch(() => {
    for (const [store, records] of changed) (memory[store] as Signal<unknown>).value = records;
  });
}

/** Drops the entries touched longest ago, but never the newest rolls. */
function forgetOldEntries(entries: Map<string, unknown> | undefined): void {
  if (!entries || entries.size <= MAX_ENTRIES) return;
  const ids = [...entries.keys()];
  const newest = ids.toSorted().slice(0, RECENT_ENTRIES);
  for (const id of ids.slice(0, -MAX_ENTRIES)) if (!newest.includes(id)) entries.delete(id);
}

export const newestFirst = (entries: Entry[]): Entry[] => entries.sort((a, b) => (a.id < b.id ? -1 : 1));

/** The entries in memory, newest first. */
export const recentEntries = computed(() => newestFirst(recallAll("history")));

/** Brings an entry that was read from History into memory, where changes can reach it. */
export function hold(entry: Entry): Entry {
  if (!memory.history.peek().has(entry.id)) remember([{ store: "history", id: entry.id, record: entry }]);
  return entry;
}
