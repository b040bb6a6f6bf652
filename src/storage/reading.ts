// Reads records from the database, for memory.
import type { IDBPTransaction } from "idb";
import type { Ref, Write } from "./change.ts";
import { soundOnly, soundRecord } from "./damage.ts";
import { type Schema, withDatabase } from "./database.ts";
import { memory, RECENT_ENTRIES } from "./memory.ts";
import { STORES, type Store } from "./records.ts";
import { isSameWrite } from "./stamp.ts";

type Transaction = IDBPTransaction<Schema, Store[]>;

/** Small enough that checking one page never holds up a tap. */
const PAGE = 100;

/** An unchanged record keeps its identity, and a table with it its unpacked rows. */
function asWrite({ store, id }: Ref, record: Write["record"]): Write {
  const known = memory[store].peek().get(id);
  return { store, id, record: isSameWrite(known, record) ? known : record };
}

async function readRecord(transaction: Transaction, ref: Ref): Promise<Write> {
  return asWrite(ref, soundRecord(ref.store, await transaction.objectStore(ref.store).get(ref.id)));
}

/** Of History, only the newest entries and those in memory. */
async function readStore(transaction: Transaction, store: Store): Promise<Write[]> {
  const source = transaction.objectStore(store);
  const isHistory = store === "history";
  const found = new Map<string, Write>();
  for (let after: IDBKeyRange | undefined; ; ) {
    const page = await source.getAll(after, isHistory ? RECENT_ENTRIES : PAGE);
    for (const record of soundOnly(store, page))
      found.set(record.id, asWrite({ store, id: record.id }, record));
    if (isHistory || page.length < PAGE) break;
    after = IDBKeyRange.lowerBound(page.at(-1)?.id, true);
  }
  const others = [...memory[store].peek().keys()].filter((id) => !found.has(id)).map((id) => ({ store, id }));
  const rest = isHistory ? await Promise.all(others.map((ref) => readRecord(transaction, ref))) : others;
  return [...rest, ...[...found.values()].reverse()];
}

/** Whole stores and single records, then any records that those call for, all as of one moment. */
export function read(stores: Store[], refs: Ref[], follow?: (found: Write[]) => Ref[]): Promise<Write[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES);
    transaction.done.catch(() => {});
    const readAll = (refs: Ref[]) => Promise.all(refs.map((ref) => readRecord(transaction, ref)));
    const lists = await Promise.all([readAll(refs), ...stores.map((store) => readStore(transaction, store))]);
    const found = lists.flat();
    return follow ? [...found, ...(await readAll(follow(found)))] : found;
  });
}
