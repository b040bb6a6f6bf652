// Nothing that a player made is destroyed at once: it waits in Recently deleted, and Undo brings it back from there.
import type { Change, Ledger, Ref, Refusal } from "../storage/change.ts";
import { asRecord } from "../storage/damage.ts";
import { freeName } from "../storage/free-name.ts";
import { newEntryId } from "../storage/ids.ts";
import { recall, recallAll } from "../storage/memory.ts";
import type { Records, Store } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { type Items, LISTS, type ListName } from "./lists.ts";
import { needAll, needRecords, needStores, whenReady } from "./preparing.ts";

type TakenItem<L extends ListName = ListName> = { list: L; holder: string; place: number; item: Items[L] };
export type Taken = { store: Store; record: Records[Store] } | TakenItem;

/** Takes things out of the ledger, and gives what it took. */
export type Taking = (ledger: Ledger) => Taken[];

export interface Deletion {
  refusal: Refusal;
  /** Of its line in Recently deleted. */
  id: string;
}

export const takeRecord =
  (store: Store, id: string): Taking =>
  (ledger) => {
    const record = ledger.get(store, id);
    if (record) ledger.remove(store, id);
    return record ? [{ store, record }] : [];
  };

/** Without ids, it takes every item. */
export const takeItems =
  <L extends ListName>(list: L, holder: string, ids?: string[]): Taking =>
  (ledger) => {
    const { read, write, without = (items, id) => items.filter((item) => item.id !== id) } = LISTS[list];
    const items = read(ledger, holder) ?? [];
    const taken = items.flatMap((item, place) =>
      ids?.includes(item.id) === false ? [] : { list, holder, place, item },
    );
    if (taken.length) write(ledger, holder, ids?.reduce(without, items) ?? []);
    return taken;
  };

export const takeAll =
  (takings: Taking[]): Taking =>
  (ledger) =>
    takings.flatMap((taking) => taking(ledger));

/** The change that moves things to one new line of Recently deleted. `noun` says what they are: "caster". */
export function discarding(id: string, noun: string, name: string, taking: Taking): Change {
  const time = Date.now();
  return (ledger) => {
    const taken = taking(ledger);
    if (taken.length) ledger.put("deleted", { id, time, noun, name, contents: JSON.stringify(taken) });
  };
}

export function discard(noun: string, name: string, taking: Taking): Deletion {
  const id = newEntryId(Date.now());
  return { id, refusal: commit(discarding(id, noun, name, taking)) };
}

const isWhole = (one: Taken): boolean =>
  "list" in one ? one.list in LISTS && !!one.item.id : !!asRecord(one.store, one.record);

/** Nothing, if the line is gone or damaged. */
export function takenIn(line: Records["deleted"] | undefined): Taken[] {
  try {
    const taken: Taken[] = JSON.parse(line?.contents ?? "[]");
    return taken.every(isWhole) ? taken : [];
  } catch {
    return [];
  }
}

/** No two favourites or collections share a name, and another may have taken this one meanwhile. */
function freelyNamed(store: Store, record: Records[Store]): Records[Store] {
  if ((store !== "favourites" && store !== "collections") || !("name" in record)) return record;
  const others = recallAll(store).filter(({ id }) => id !== record.id);
  return {
    ...record,
    name: freeName(
      record.name,
      others.map(({ name }) => name),
    ),
  };
}

const homeOf = (taken: Taken): Ref =>
  "list" in taken
    ? { store: LISTS[taken.list].store, id: taken.holder }
    : { store: taken.store, id: taken.record.id };

function putItemsBack<L extends ListName>(ledger: Ledger, taken: TakenItem<L>[]): Refusal {
  const [{ list, holder }] = taken as [TakenItem<L>];
  const {
    store,
    read,
    write,
    withItemAt = (items, item, place) => items.toSpliced(place, 0, item),
  } = LISTS[list];
  const items = read(ledger, holder);
  if (!items) return `Its ${store.slice(0, -1)} has been deleted. Bring that back first.`;
  const present = new Set(items.map(({ id }) => id));
  const missing = taken.filter(({ item }) => !present.has(item.id));
  write(
    ledger,
    holder,
    missing.reduce((all, { item, place }) => withItemAt(all, item, place), items),
  );
}

const WHY_KEPT = / \((earlier version|before the restore|from the backup|replaced)\)$/;

/** Whatever has taken a record's place changes places with it. */
function bringingBack(id: string): Change {
  const swapId = newEntryId(Date.now());
  return (ledger) => {
    const line = ledger.get("deleted", id);
    if (!line) return "That is no longer in Recently deleted.";
    const taken = takenIn(line);
    if (!taken.length) return "That is damaged, and cannot be brought back.";
    const records = taken.filter((one) => "store" in one);
    const inTheWay = takeAll(records.map(({ store, record }) => takeRecord(store, record.id)));
    discarding(swapId, line.noun, `${line.name.replace(WHY_KEPT, "")} (replaced)`, inTheWay)(ledger);
    for (const { store, record } of records) ledger.put(store, freelyNamed(store, record));
    ledger.remove("deleted", id);
    const lists = new Map<string, TakenItem[]>();
    for (const one of taken.filter((one) => "list" in one)) {
      const key = `${one.list}/${one.holder}`;
      if (!lists.get(key)?.push(one)) lists.set(key, [one]);
    }
    return [...lists.values()].map((items) => putItemsBack(ledger, items)).find(Boolean);
  };
}

export function bringBack(id: string): Promise<Refusal> {
  const need = needAll(
    () => (recall("deleted", id) ? undefined : needRecords([{ store: "deleted", id }])()),
    () => needRecords(takenIn(recall("deleted", id)).map(homeOf))(),
    () => (recall("deleted", id)?.noun === "collection" ? needStores("collections")() : undefined),
  );
  return whenReady(need, () => commit(bringingBack(id)));
}
