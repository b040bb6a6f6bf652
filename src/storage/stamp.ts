import { advance, clocksOf } from "./clocks.ts";
import type { Clocks } from "./fields.ts";
import { newId } from "./ids.ts";
import { outlineOf } from "./outline.ts";
import { shareUnpacked } from "./packing.ts";
import type { Records, Store } from "./records.ts";

export function restamp<R extends Records[Store]>(record: R, clocks?: Clocks): R {
  const stamped = { ...record, updated: Date.now(), version: newId(), clocks };
  if (!clocks) delete stamped.clocks;
  shareUnpacked(record, stamped);
  return stamped;
}

/** Every record that a change writes passes through here, with the one that it replaces. */
export function stamp(store: Store, record: Records[Store], previous?: Records[Store]): Records[Store] {
  if (store === "drafts" || store === "deleted") return restamp(record);
  // What is brought back after a deletion is as old as it was.
  if (!previous) return restamp(record, record.updated === undefined ? undefined : clocksOf(record));
  return restamp(record, advance(clocksOf(previous), outlineOf(store, previous), outlineOf(store, record)));
}

type Stamp = { updated?: number; version?: string } | undefined;

/** Whether two records come from one write, or are both absent. */
export const isSameWrite = (a: Stamp, b: Stamp): boolean =>
  a && b ? !!a.version && a.version === b.version && a.updated === b.updated : a === b;
