// Saves an import. What it replaces goes to Recently deleted.
import { computed } from "@preact/signals-core";
import type { Change, Refusal } from "../storage/change.ts";
import { newEntryId } from "../storage/ids.ts";
import { recallAll } from "../storage/memory.ts";
import { openTable } from "../storage/packing.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { discarding, takeRecord } from "./deleted.ts";
import type { Shelf, Stored } from "./import-homes.ts";
import type { ImportPlan } from "./import-plan.ts";
import { builtIns, library } from "./library.ts";
import { originalRuleOf } from "./rules.ts";

export const shelf = computed((): Shelf => {
  const stored = [...recallAll("tables"), ...recallAll("procedures")];
  const own = new Set(stored.map(({ id }) => id));
  const others = library.value.all().filter(({ id }) => !own.has(id));
  return {
    collections: recallAll("collections"),
    stored,
    others: others.map(({ id, name, collection }) => ({ id, name, collection })),
  };
});

/** A game's table that arrives unchanged plays by the game's rule, as it did where it was sent from. */
function recognised(record: Stored): Stored {
  if (!("rows" in record)) return record;
  const copyOf = [...builtIns].find(([copyOf, { table }]) => {
    const arrived = table.die === record.die && table.rows.length === record.count && openTable(record);
    return arrived && originalRuleOf({ ...arrived, copyOf });
  })?.[0];
  return copyOf ? { ...record, copyOf } : record;
}

export function saveImport({ collections, records }: ImportPlan): Refusal {
  const replacements = records.map(recognised).map((record): Change => {
    const [store, noun] =
      "rows" in record ? (["tables", "table"] as const) : (["procedures", "procedure"] as const);
    const discardOld = discarding(
      newEntryId(Date.now()),
      noun,
      `${record.name} (replaced)`,
      takeRecord(store, record.id),
    );
    return (ledger) => {
      discardOld(ledger);
      ledger.put(store, record);
    };
  });
  return commit((ledger) => {
    for (const { id, name, credit, licence } of collections) {
      const old = ledger.get("collections", id);
      const isNeeded = !old && id !== OWN_COLLECTION;
      if (isNeeded || old?.credit !== credit || old?.licence !== licence)
        ledger.put("collections", { id, name, ...old, credit, licence });
    }
    for (const replace of replacements) replace(ledger);
  });
}
