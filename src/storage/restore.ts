import { BACKED_UP, type Progress } from "./backup.ts";
import { inTransaction } from "./database.ts";
import { newId } from "./ids.ts";
import { type Contents, isSound, type Records, type Store } from "./records.ts";

type Tally = { [S in Store]?: number };

export interface Restored {
  added: Tally;
  /** The backup's version was newer. */
  updated: Tally;
  /** The version here was newer. */
  kept: Tally;
}

const BATCH = 1000;

/** Key order and the time stamp do not make two records different. */
function contentOf(record: object): string {
  return JSON.stringify({ ...record, updated: 0 }, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Merges a backup in one transaction. A caster or table that it replaces is kept as a copy. */
export function restore(contents: Contents, progress: Progress): Promise<Restored> {
  const total = BACKED_UP.reduce((sum, store) => sum + (contents[store]?.length ?? 0), 0);
  return inTransaction(BACKED_UP, async (transaction) => {
    const report: Restored = { added: {}, updated: {}, kept: {} };
    let done = 0;
    for (const store of BACKED_UP) {
      const target = transaction.objectStore(store);
      const present = new Set(await target.getAllKeys());
      async function merge(record: Records[Store]): Promise<void> {
        const local = present.has(record.id) ? await target.get(record.id) : undefined;
        const isUsable = isSound(store, local);
        if (
          isUsable &&
          ((local.updated && local.updated === record.updated) || contentOf(local) === contentOf(record))
        )
          return;
        const fate = !isUsable ? "added" : (local.updated ?? 0) >= (record.updated ?? 0) ? "kept" : "updated";
        report[fate][store] = (report[fate][store] ?? 0) + 1;
        if (fate === "kept") return;
        // A damaged record moves aside for the sound one, and is not deleted.
        if (local && !isUsable)
          await target.put({ ...(local as Records[Store]), id: `${record.id}~${newId()}` });
        if (isUsable && store !== "favourites" && "name" in local)
          await target.put({ ...local, id: newId(), name: `${local.name} (before restore)` });
        await target.put(record);
      }
      const records: Records[Store][] = contents[store] ?? [];
      for (let start = 0; start < records.length; start += BATCH) {
        const batch = records.slice(start, start + BATCH);
        await Promise.all(batch.map(merge));
        done += batch.length;
        progress(done / total);
      }
    }
    return report;
  });
}
