import type { IDBPTransaction } from "idb";
import type { Contents } from "../records.ts";
import { upgradeContents } from "./contents.ts";
import { OLD_STORES, type OldContents } from "./version-1.ts";

type Reading = IDBPTransaction<unknown, string[], IDBTransactionMode>;

/** These need their caster to be upgraded in full. Older rolls are past undoing, and are upgraded when read. */
const LATEST_ROLLS = 100;

/** Reads a version 1 database as today's records, with all of History or only its latest `rolls`. */
export async function readUpgraded(transaction: Reading, rolls?: number): Promise<Contents> {
  const lists = OLD_STORES.map(async (store) => [
    store,
    await transaction.objectStore(store).getAll(undefined, store === "history" ? rolls : undefined),
  ]);
  return upgradeContents(Object.fromEntries(await Promise.all(lists)) as OldContents);
}

/** Runs inside the change of version, so a failure at any point leaves version 1 whole. */
export async function upgradeStores(
  transaction: IDBPTransaction<unknown, string[], "versionchange">,
): Promise<void> {
  const contents = await readUpgraded(transaction, LATEST_ROLLS);
  for (const store of OLD_STORES)
    await Promise.all(
      contents[store]?.map(async (record) => transaction.objectStore(store).put(record)) ?? [],
    );
}
