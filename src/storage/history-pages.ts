import { soundOnly } from "./damage.ts";
import { withDatabase } from "./database.ts";
import { newestFirst, recallAll } from "./memory.ts";
import type { Entry } from "./records.ts";
import { unsavedWrites } from "./sync.ts";

export interface Page {
  entries: Entry[];
  /** Where the next page starts. Absent on the last page. */
  next?: IDBValidKey;
}

/** The entries after an id, newest first, with unsaved changes on top. Without a database, those in memory. */
export async function readHistory(after: IDBValidKey | undefined, count: number): Promise<Page> {
  const range = after === undefined ? undefined : IDBKeyRange.lowerBound(after, true);
  const unsaved = unsavedWrites();
  const stored = await withDatabase((database) => database.getAll("history", range, count)).catch(
    () => undefined,
  );
  const next = stored?.length === count ? stored.at(-1)?.id : undefined;
  const entries = new Map(
    soundOnly("history", stored ?? recallAll("history")).map((entry) => [entry.id, entry]),
  );
  for (const { store, id, record } of [...unsaved, ...unsavedWrites()]) {
    if (store === "history" && record) entries.set(id, record as Entry);
    else if (store === "history") entries.delete(id);
  }
  const isOnPage = ({ id }: Entry) => !(id <= (after as string)) && !(next !== undefined && id > next);
  return { entries: newestFirst([...entries.values()].filter(isOnPage)), next };
}

export const countHistory = (): Promise<number> =>
  withDatabase((database) => database.count("history")).catch(() => 0);
