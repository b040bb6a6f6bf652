import { asRecord } from "./damage.ts";
import { recordsIn } from "./deleted-lines.ts";
import { openProcedure, openTable } from "./packing.ts";
import type { Records, Store } from "./records.ts";

/** The record, unless it is damaged anywhere, even in the rows or steps that the app unpacks only on use. */
export function wholeRecord<S extends Store>(store: S, found: unknown): Records[S] | undefined {
  const record = asRecord(store, found);
  if (record && store === "tables" && !openTable(record as Records["tables"])) return;
  if (record && store === "procedures" && !openProcedure(record as Records["procedures"])) return;
  if (record && store === "deleted" && !recordsIn(record as Records["deleted"])) return;
  return record;
}
