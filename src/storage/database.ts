import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Records, STORES, type Store } from "./records.ts";

export type Schema = { [S in Store]: { key: string; value: Records[S] } };
export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], "readwrite">;

export const NAME = "fizzle";
const VERSION = 2;
const OPEN_TIMEOUT_MS = 5000;

let connection: Promise<Database> | undefined;

export function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

type Upgrade = typeof import("./upgrade/stores.ts").upgradeStores;

/** Only a device with version 1 data loads the upgrade, and a transaction cannot wait for it: so it starts again. */
function open(upgradeStores?: Upgrade): Promise<Database> {
  return new Promise((resolve, reject) => {
    // Safari can leave a request to open unanswered.
    const timer = setTimeout(reject, OPEN_TIMEOUT_MS, new Error("No answer"));
    let fail = reject;
    const opening = openDB(NAME, VERSION, {
      upgrade(database, oldVersion, _version, transaction) {
        clearTimeout(timer);
        transaction.done.catch(() => database.close());
        // The request to open says only that it was aborted, and the transaction says why.
        fail = (error) => reject(transaction.error ?? error);
        if (oldVersion && !upgradeStores) {
          fail = () => resolve(import("./upgrade/stores.ts").then((loaded) => open(loaded.upgradeStores)));
          return transaction.abort();
        }
        for (const store of STORES)
          if (!database.objectStoreNames.contains(store))
            database.createObjectStore(store, { keyPath: "id" });
        upgradeStores?.(transaction).catch((error) => {
          fail = () => reject(transaction.error ?? error);
          abandon(transaction);
        });
      },
      // A newer Fizzle in another tab cannot upgrade until this one lets go.
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        connection = undefined;
      },
      terminated: disconnect,
    });
    opening
      .then(
        (database) => resolve(database as unknown as Database),
        (error) => fail(error),
      )
      .finally(() => clearTimeout(timer));
  });
}

/** An error in our own code would otherwise commit the writes before it. */
function abandon(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** Runs an action on the database. After a failure, the next action gets a fresh connection. */
export async function withDatabase<T>(action: (database: Database) => Promise<T>): Promise<T> {
  connection ??= open();
  try {
    return await action(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

/** All or nothing: resolves only once the writes are on disk. */
export function inTransaction<T>(
  stores: Store[],
  action: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
    const acting = action(transaction).catch((error) => {
      abandon(transaction);
      throw transaction.error ?? error;
    });
    // A full disk fails only `done`, not the writes.
    return (
      await Promise.all([acting, transaction.done.catch((error) => acting.then(() => Promise.reject(error)))])
    )[0];
  });
}
