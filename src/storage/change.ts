import type { Records, Store } from "./records.ts";
import { stamp } from "./stamp.ts";

export interface Ref<S extends Store = Store> {
  store: S;
  id: string;
}

/** A record as it was read or is to be written. Without one, it is absent or deleted. */
export type Write = Ref & { record?: Records[Store] };

export type Get = <S extends Store>(store: S, id: string) => Records[S] | undefined;

export interface Ledger {
  /** Gives what this change has written, if it has. */
  get: Get;
  put<S extends Store>(store: S, record: Records[S]): void;
  remove(store: Store, id: string): void;
}

/** Why something was not done, in words for the player. Undefined when it was. */
export type Refusal = string | undefined;

/**
 * A change is applied at once to memory, for the screen. If what is stored turns out to differ from what it
 * read, it is applied again inside the transaction, so it must do nothing but use its ledger.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: most changes cannot be refused, and return nothing
export type Change = (ledger: Ledger) => Refusal | void;

export interface Outcome {
  /** Both by key. Every record that is written is read first. */
  reads: Map<string, Write>;
  writes: Map<string, Write>;
  refusal: Refusal;
}

export const keyOf = ({ store, id }: Ref): string => `${store}/${id}`;

export function perform(change: Change, read: Get): Outcome {
  const reads = new Map<string, Write>();
  const writes = new Map<string, Write>();
  function get<S extends Store>(store: S, id: string): Records[S] | undefined {
    const key = keyOf({ store, id });
    if (!reads.has(key)) reads.set(key, { store, id, record: read(store, id) });
    return (writes.get(key) ?? reads.get(key))?.record as Records[S] | undefined;
  }
  function write(store: Store, id: string, record?: Records[Store]): void {
    get(store, id);
    writes.set(keyOf({ store, id }), { store, id, record });
  }
  const put: Ledger["put"] = (store, record) => write(store, record.id, record);
  const refusal = change({ get, put, remove: (store, id) => write(store, id) }) || undefined;
  if (refusal) writes.clear();
  for (const [key, write] of writes)
    write.record &&= stamp(write.store, write.record, reads.get(key)?.record);
  return { reads, writes, refusal };
}

export const put =
  <S extends Store>(store: S, record: Records[S]): Change =>
  (ledger) =>
    ledger.put(store, record);

export const remove =
  (store: Store, id: string): Change =>
  (ledger) =>
    ledger.remove(store, id);

/** Edits the record as it is stored, so that another tab's change to a different field survives. */
export const edit =
  <S extends Store>(store: S, id: string, changes: (record: Records[S]) => Partial<Records[S]>): Change =>
  (ledger) => {
    const record = ledger.get(store, id);
    if (!record) return "That has been deleted.";
    ledger.put(store, { ...record, ...changes(record) });
  };

/** All of them or, if one is refused, none. */
export const together =
  (changes: Change[]): Change =>
  (ledger) => {
    for (const change of changes) {
      const refusal = change(ledger);
      if (refusal) return refusal;
    }
  };
