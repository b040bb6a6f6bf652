import { openDB } from "idb";
import { keyOf, type Write } from "./change.ts";
import { NAME, withDatabase } from "./database.ts";
import { STORES, type Store } from "./records.ts";
import { upgradeContents } from "./upgrade/contents.ts";
import { readOld } from "./upgrade/stores.ts";
import { OLD_STORES } from "./upgrade/version-1.ts";
import { wholeRecord } from "./whole-record.ts";

export type Progress = (fraction: number) => void;

export const BACKED_UP: Store[] = STORES.filter((store) => store !== "drafts");
export const BACKUP_VERSION = 2;
const PAGE = 500;

type Visit = (store: Store, page: { id: string }[]) => void;

/** Reads every record in one transaction, so that casters and their history agree. */
function eachPage(visit: Visit, progress: Progress): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(BACKED_UP);
    transaction.done.catch(() => {});
    const total = await transaction.objectStore("history").count();
    let done = 0;
    for (const store of BACKED_UP) {
      for (let after: IDBKeyRange | undefined; ; ) {
        const page = await transaction.objectStore(store).getAll(after, PAGE);
        visit(store, page);
        if (page.length < PAGE) break;
        after = IDBKeyRange.lowerBound(page.at(-1)?.id, true);
        done += PAGE;
        progress(Math.min(1, done / total));
      }
    }
  });
}

/** A database that has no room to be upgraded can still be backed up. */
async function eachOldStore(visit: Visit): Promise<void> {
  const database = await openDB(NAME, 1, {
    upgrade: (_database, _old, _new, transaction) => transaction.abort(),
  });
  try {
    const contents = upgradeContents(await readOld(database.transaction([...OLD_STORES])));
    for (const store of OLD_STORES) visit(store, contents[store] ?? []);
  } finally {
    database.close();
  }
}

function asJson(record: unknown): string {
  try {
    return JSON.stringify(record);
  } catch {
    return JSON.stringify(`${record}`);
  }
}

/**
 * A backup: what is stored, with the changes not yet saved on top. If the database cannot be read,
 * `inMemory` stands in for it and the backup is marked as partial.
 */
export async function writeBackup(
  unsaved: Write[],
  inMemory: Write[],
  progress: Progress,
): Promise<{ blob: Blob; isPartial: boolean }> {
  // Each page becomes a Blob at once, because a long History held as text could exhaust a phone's memory.
  const lists = new Map([...BACKED_UP, "damaged"].map((name) => [name, [] as Blob[]]));
  const settled = new Set<string>();

  function append(name: string, lines: string[]): void {
    const list = lists.get(name);
    if (lines.length) list?.push(new Blob([list.length ? ",\n" : "", lines.join(",\n")]));
  }

  /** The first word on a record stands, even if it is a deletion. */
  function add(store: Store, writes: { id: string; record?: unknown }[]): void {
    const [sound, damaged]: [string[], string[]] = [[], []];
    for (const { id, record } of writes) {
      const key = keyOf({ store, id });
      if (record && !settled.has(key)) {
        const whole = wholeRecord(store, record);
        if (whole) sound.push(JSON.stringify(whole));
        else damaged.push(`{"store":"${store}","record":${asJson(record)}}`);
      }
      settled.add(key);
    }
    append(store, sound);
    append("damaged", damaged);
  }

  function addAll(writes: Write[]): void {
    for (const store of BACKED_UP)
      add(
        store,
        writes.filter((write) => write.store === store),
      );
  }

  addAll(unsaved.toReversed());
  const visit: Visit = (store, page) =>
    add(
      store,
      page.map((record) => ({ id: record.id, record })),
    );
  const isPartial = await eachPage(visit, progress)
    .catch((error) => (error?.name === "QuotaExceededError" ? eachOldStore(visit) : Promise.reject(error)))
    .then(
      () => false,
      () => true,
    );
  if (isPartial) addAll(inMemory);
  const head = `{"app":"fizzle","version":${BACKUP_VERSION},"saved":"${new Date().toISOString()}"`;
  const body = [...lists].flatMap(([name, pages]) => [`,\n"${name}":[\n`, ...pages, "\n]"]);
  return { blob: new Blob([head, ...body, "}\n"], { type: "text/plain" }), isPartial };
}

/** A backup, on one line, of what these writes leave. */
export function backupOf(writes: Write[]): string {
  const last = [...new Map(writes.map((write) => [keyOf(write), write])).values()];
  const lists = BACKED_UP.map((store) => [
    store,
    last.flatMap((one) => (one.store === store && one.record) || []),
  ]);
  return JSON.stringify({ app: "fizzle", version: BACKUP_VERSION, ...Object.fromEntries(lists) });
}
