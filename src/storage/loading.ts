// What has been asked of the database. A launch reads little, and the rest comes when it is wanted.
import { signal } from "@preact/signals-core";
import { keyOf, type Ref, type Write } from "./change.ts";
import { remember } from "./memory.ts";
import type { Store } from "./records.ts";
import { markStale, otherTabs, type Stale, sync } from "./sync.ts";

/** Whole stores by name, and single records by key. Each is kept up to date from the time it is asked for. */
const wholeStores = new Map<Store, Promise<void>>();
const singles = new Map<string, Ref>();
const arrived = signal<ReadonlySet<string>>(new Set());

/** Whether the store, or this record of it, has been read. A read that failed counts, and is tried again. */
export const isLoaded = (store: Store, id?: string): boolean =>
  arrived.value.has(store) || (id !== undefined && arrived.value.has(keyOf({ store, id })));

function noteArrival(keys: string[]): void {
  arrived.value = new Set([...arrived.peek(), ...keys]);
}

function askFor(refs: Ref[]): Ref[] {
  for (const ref of refs) singles.set(keyOf(ref), ref);
  return refs;
}

/** `follow` names more records to read in the same transaction. */
export async function loadStores(stores: Store[], follow?: (found: Write[]) => Ref[]): Promise<void> {
  const fresh = stores.filter((store) => !wholeStores.has(store));
  if (fresh.length) {
    markStale({ stores: fresh });
    let followed: Ref[] = [];
    const loading = sync((found) => {
      followed = askFor(follow?.(found) ?? []);
      return followed;
    }).then(() => noteArrival([...fresh, ...followed.map(keyOf)]));
    for (const store of fresh) wholeStores.set(store, loading);
  }
  await Promise.all(stores.map((store) => wholeStores.get(store)));
}

export async function loadRecords(refs: Ref[]): Promise<void> {
  markStale({ refs: askFor(refs) });
  await sync();
  noteArrival(refs.map(keyOf));
}

/** Takes these records, which hold all of these stores, as read. The next reading puts them right. */
export function assume(stores: Store[], found: Write[]): void {
  const refs = found.flatMap(({ store, id }) => (stores.includes(store) ? [] : { store, id }));
  markStale({ refs: askFor(refs) });
  remember(found);
  noteArrival([...stores, ...refs.map(keyOf)]);
}

/** Reads again whatever has been loaded of these stores and records. */
export function refresh({ stores = [], refs = [] }: Partial<Stale>): Promise<void> {
  const inPart = [...singles.values()].filter(
    ({ store }) => stores.includes(store) && !wholeStores.has(store),
  );
  markStale({ stores: stores.filter((store) => wholeStores.has(store)), refs: [...refs, ...inPart] });
  return sync();
}

/** For work done on the database by a job, which memory knows nothing of. */
export function announce(stores: Store[]): Promise<void> {
  otherTabs.postMessage({ stores, refs: [] } satisfies Stale);
  return refresh({ stores });
}

export function listenToOtherTabs(): void {
  otherTabs.onmessage = ({ data }: MessageEvent<Stale>) => refresh(data);
}
