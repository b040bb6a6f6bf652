import * as v from "valibot";
import { keyOf, type Write } from "./change.ts";
import { withDatabase } from "./database.ts";
import { openTable } from "./packing.ts";
import { isSound, type Records, STORES, type Store, type StoredTable } from "./records.ts";

export type Progress = (fraction: number) => void;
export type Contents = { [S in Store]?: Records[S][] };

export const BACKED_UP: Store[] = STORES.filter((store) => store !== "drafts");
const VERSION = 1;
const PAGE = 500;

/** A backup that cannot be restored. Its message says why. */
export class BadBackup extends Error {}

function isWhole(store: Store, record: unknown): boolean {
  return isSound(store, record) && (store !== "tables" || !!openTable(record as StoredTable));
}

/** Reads every record in one transaction, so that casters and their history agree. */
function eachPage(visit: (store: Store, page: { id: string }[]) => void, progress: Progress): Promise<void> {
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
        if (isWhole(store, record)) sound.push(JSON.stringify(record));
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
  const isPartial = await eachPage(
    (store, page) =>
      add(
        store,
        page.map((record) => ({ id: record.id, record })),
      ),
    progress,
  ).then(
    () => false,
    () => true,
  );
  if (isPartial) addAll(inMemory);
  const head = `{"app":"fizzle","version":${VERSION},"saved":"${new Date().toISOString()}"`;
  const body = [...lists].flatMap(([name, pages]) => [`,\n"${name}":[\n`, ...pages, "\n]"]);
  return { blob: new Blob([head, ...body, "}\n"], { type: "text/plain" }), isPartial };
}

/** Checks a whole backup before anything is changed, or throws BadBackup. */
export function readBackup(text: string): { contents: Contents; damaged: number } {
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    const isOurs = /"app":\s*"fizzle"/.test(text.slice(0, 200));
    throw new BadBackup(
      isOurs ? "This backup is cut off or has been altered." : "This is not a Fizzle backup.",
    );
  }
  if (
    !v.is(
      v.looseObject({ app: v.literal("fizzle"), version: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
      data,
    )
  )
    throw new BadBackup("This is not a Fizzle backup.");
  if (data.version > VERSION)
    throw new BadBackup("This backup comes from a newer Fizzle. Update the app first.");
  for (const store of BACKED_UP) {
    const records = data[store];
    if (!Array.isArray(records)) throw new BadBackup(`This backup is damaged: its ${store} list is missing.`);
    const bad = records.findIndex((record) => !isWhole(store, record));
    if (bad >= 0) throw new BadBackup(`This backup is damaged at item ${bad + 1} of its ${store}.`);
  }
  return { contents: data as Contents, damaged: Array.isArray(data.damaged) ? data.damaged.length : 0 };
}
