// What waits in Recently deleted, and the only two ways out of it for good: the player's wish, and age.
import { plural } from "../dice/wording.ts";
import { soundRecord } from "../storage/damage.ts";
import { inTransaction, withDatabase } from "../storage/database.ts";
import { deletionOf, hasExpired, type Line, rollsInPiece } from "../storage/deleted-lines.ts";
import { announce } from "../storage/loading.ts";
import { recallAll, remember } from "../storage/memory.ts";
import { sync, unsavedWrites } from "../storage/sync.ts";

/** One deletion, without its contents. */
export interface Waiting extends Pick<Line, "id" | "time" | "noun" | "name"> {
  /** The ids of its lines. A cleared History has many. */
  lines: string[];
  isHistory: boolean;
}

function waitingFor({ id, time, noun, name }: Line, lines = [id]): Waiting {
  const rolls = lines.reduce((sum, line) => sum + rollsInPiece(line), 0);
  return {
    id: deletionOf(id),
    time,
    noun: rolls ? plural(rolls, "roll") : noun,
    name,
    lines,
    isHistory: rolls > 0,
  };
}

/** Reads one line at a time and lets it go, since a line may hold a whole collection. */
function readStored(): Promise<Waiting[]> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("deleted");
    done.catch(() => {});
    const deletions = new Map<string, string[]>();
    for (const id of await store.getAllKeys()) {
      const deletion = deletionOf(`${id}`);
      if (!deletions.get(deletion)?.push(id)) deletions.set(deletion, [id]);
    }
    const found: Waiting[] = [];
    for (const lines of deletions.values()) {
      const line = soundRecord("deleted", await store.get(lines[0] as string));
      if (line) found.push(waitingFor(line, lines));
    }
    return found;
  });
}

/** Newest first, with unsaved changes on top. Without a database, what was deleted since the launch. */
export async function listDeleted(): Promise<Waiting[]> {
  const unsaved = unsavedWrites();
  const stored = await readStored().catch(() => recallAll("deleted").map((line) => waitingFor(line)));
  const all = new Map(stored.map((waiting) => [waiting.id, waiting]));
  for (const { store, id, record } of [...unsaved, ...unsavedWrites()]) {
    if (store === "deleted" && record) all.set(id, waitingFor(record as Line));
    else if (store === "deleted") all.delete(id);
  }
  return [...all.values()].filter((waiting) => !hasExpired(waiting)).sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** It goes straight to the database, so that it works when that is full, and reads nothing. */
export async function deleteForGood(deletions: Waiting[]): Promise<void> {
  await sync();
  const unsaved = new Set(unsavedWrites().map(({ id }) => id));
  const all = deletions.flatMap(({ lines }) => lines);
  const ids = all.filter((id) => !unsaved.has(id));
  await inTransaction(["deleted"], (transaction) =>
    Promise.all(ids.map((id) => transaction.objectStore("deleted").delete(id))),
  );
  remember(ids.map((id) => ({ store: "deleted", id })));
  await announce(["deleted"]);
  if (ids.length < all.length)
    throw new Error("Some of it had not been saved yet, and is still here. Try again.");
}

/** A failure is left for the next launch. */
export function deleteExpired(): Promise<void> {
  return readStored()
    .then((all) => (all.some(hasExpired) ? deleteForGood(all.filter(hasExpired)) : undefined))
    .catch(() => {});
}
