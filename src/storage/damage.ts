import { signal } from "@preact/signals-core";
import { keyOf } from "./change.ts";
import { isSound, type Records, type Store } from "./records.ts";
import { isOldEntry, upgradeEntry } from "./upgrade/entries.ts";
import { attempt } from "./upgrade/version-1.ts";

/** The keys of the damaged records that have been met. They stay in the database, and out of the app. */
export const damaged = signal<ReadonlySet<string>>(new Set());

/** What was found in the database as today's record, unless it is damaged. */
export function asRecord<S extends Store>(store: S, found: unknown): Records[S] | undefined {
  const record = store === "history" && isOldEntry(found) ? attempt(() => upgradeEntry(found)) : found;
  return isSound(store, record) ? record : undefined;
}

/** Every record that is read from the database passes through here. */
export function soundRecord<S extends Store>(store: S, found: unknown): Records[S] | undefined {
  const record = asRecord(store, found);
  if (found === undefined || (record && !damaged.peek().size)) return record;
  const key = keyOf({ store, id: `${(found as { id: unknown }).id}` });
  if (!record && !damaged.peek().has(key)) damaged.value = new Set(damaged.peek()).add(key);
  // A restore has mended it.
  if (record && damaged.peek().has(key))
    damaged.value = new Set([...damaged.peek()].filter((one) => one !== key));
  return record;
}

export const soundOnly = <S extends Store>(store: S, found: unknown[]): Records[S][] =>
  found.flatMap((record) => soundRecord(store, record) ?? []);
