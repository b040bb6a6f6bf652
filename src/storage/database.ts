import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Records, STORES, type Store } from "./records.ts";

export type Schema = { [S in Store]: { key: string; value: Records[S] } };
export type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, Store[], "readwrite">;

const NAME = "fizzle";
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

async function open(): Promise<Database> {
  const opening = openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      for (const store of STORES)
        if (!database.objectStoreNames.contains(store)) database.createObjectStore(store, { keyPath: "id" });
    },
    // A newer Fizzle in another tab cannot upgrade until this one lets go.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: disconnect,
  });
  // Safari can leave a request to open unanswered.
  const timeout = new Promise<never>((_, reject) =>
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("No answer")),
  );
  return Promise.race([opening, timeout]);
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
      // An error in our own code would otherwise commit the writes before it.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    // A full disk fails only `done`, not the writes.
    return (
      await Promise.all([acting, transaction.done.catch((error) => acting.then(() => Promise.reject(error)))])
    )[0];
  });
}
