import { newId } from "./ids.ts";
import { shareUnpacked } from "./packing.ts";
import type { Records, Store } from "./records.ts";

/** Every record that a change writes passes through here. */
export function stamp<S extends Store>(record: Records[S]): Records[S] {
  const stamped = { ...record, updated: Date.now(), version: newId() };
  shareUnpacked(record, stamped);
  return stamped;
}

type Stamp = { updated?: number; version?: string } | undefined;

/** Whether two records come from one write, or are both absent. */
export const isSameWrite = (a: Stamp, b: Stamp): boolean =>
  a && b ? !!a.version && a.version === b.version && a.updated === b.updated : a === b;
