import { signal } from "@preact/signals-core";
import { keyOf } from "./change.ts";
import { isSound, type Records, type Store } from "./records.ts";

/** The keys of the damaged records that have been met. They stay in the database, and out of the app. */
export const damaged = signal<ReadonlySet<string>>(new Set());

/** Every record that is read from the database passes through here. */
export function soundRecord<S extends Store>(store: S, found: unknown): Records[S] | undefined {
  if (found === undefined || isSound(store, found)) return found;
  const key = keyOf({ store, id: `${(found as { id: unknown }).id}` });
  if (!damaged.peek().has(key)) damaged.value = new Set(damaged.peek()).add(key);
}

export const soundOnly = <S extends Store>(store: S, found: unknown[]): Records[S][] =>
  found.flatMap((record) => soundRecord(store, record) ?? []);
