import type { IDBPTransaction } from "idb";
import { upgradeProgress } from "../status.ts";
import { upgradeInTurn } from "./contents.ts";
import { OLD_STORES, type OldContents } from "./version-1.ts";

type Reading = IDBPTransaction<unknown, string[], IDBTransactionMode>;

/** These need their caster to be upgraded in full. Older rolls are past undoing, and are upgraded when read. */
const LATEST_ROLLS = 100;
/** Waiting for a write after this much work lets taps through. */
const SLICE_MS = 20;
/** So few records are done before a notice could be read. */
const FEW = 150;

/** Reads a version 1 database, with all of History or only its latest `rolls`. */
export async function readOld(transaction: Reading, rolls?: number): Promise<OldContents> {
  const lists = OLD_STORES.map(async (store) => [
    store,
    await transaction.objectStore(store).getAll(undefined, store === "history" ? rolls : undefined),
  ]);
  return Object.fromEntries(await Promise.all(lists));
}

/** Runs inside the change of version, so a failure at any point leaves version 1 whole. */
export async function upgradeStores(
  transaction: IDBPTransaction<unknown, string[], "versionchange">,
): Promise<void> {
  const old = await readOld(transaction, LATEST_ROLLS);
  const contents = upgradeInTurn(old);
  const total = Object.values(old).flat().length;
  const finish = () => {
    upgradeProgress.value = undefined;
  };
  transaction.done.then(finish, finish);
  let [done, sliceEnd] = [0, 0];
  for (const store of OLD_STORES) {
    for (const record of contents[store]) {
      const writing = transaction.objectStore(store).put(record);
      // A write that fails ends the transaction, which reports it.
      writing.catch(() => {});
      done++;
      if (performance.now() < sliceEnd) continue;
      if (total > FEW) upgradeProgress.value = done / total;
      await writing;
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}
