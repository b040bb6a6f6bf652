import { type Change, keyOf, type Outcome, perform, type Ref } from "./change.ts";
import { soundRecord } from "./damage.ts";
import { inTransaction, type Transaction } from "./database.ts";
import { newId } from "./ids.ts";
import { type Records, STORES, type Store } from "./records.ts";
import { isSameWrite } from "./stamp.ts";

interface Found {
  record?: Records[Store];
  /** What lies there in place of a sound record. */
  damaged?: Records[Store];
}

async function find(transaction: Transaction, { store, id }: Ref): Promise<Found> {
  const stored = await transaction.objectStore(store).get(id);
  const record = soundRecord(store, stored);
  return record ? { record } : { damaged: stored };
}

/** Stores what a change did in memory or, if the stored records differ from those it read, what it does to them. */
export function save(change: Change, shown: Outcome): Promise<Outcome> {
  return inTransaction(STORES, async (transaction) => {
    const found = new Map<string, Found>();
    let outcome = shown;
    for (;;) {
      const reads = [...outcome.reads];
      const unseen = reads.filter(([key]) => !found.has(key));
      await Promise.all(unseen.map(async ([key, ref]) => found.set(key, await find(transaction, ref))));
      const isTrue = ([key, { record }]: (typeof reads)[number]) =>
        record === found.get(key)?.record || isSameWrite(record, found.get(key)?.record);
      if (reads.every(isTrue)) break;
      outcome = perform(change, (store, id) => found.get(keyOf({ store, id }))?.record as never);
    }
    const requests = [...outcome.writes].flatMap(([key, { store, id, record }]) => {
      const target = transaction.objectStore(store);
      const { damaged } = found.get(key) ?? {};
      // A damaged record moves aside, and is never deleted.
      const aside = damaged && target.put({ ...damaged, id: `${id}~${newId()}` });
      return [aside, record ? target.put(record) : target.delete(id)];
    });
    await Promise.all(requests);
    return outcome;
  });
}
