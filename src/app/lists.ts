// The lists inside records whose items can be deleted one by one, and brought back.
import type { Creature, Kept } from "../engine/scene.ts";
import type { Ledger, Ref } from "../storage/change.ts";
import { openTable, packTable } from "../storage/packing.ts";
import type { Records } from "../storage/records.ts";
import { withoutRow, withRowAt, withRows } from "../tables/row-edits.ts";
import type { Row } from "../tables/table.ts";

export interface Items {
  kept: Kept;
  party: Creature;
  rows: Row;
  drawn: Records["decks"]["drawn"][number];
}

export type ListName = keyof Items;

interface List<T> {
  store: Ref["store"];
  /** Undefined if the record that holds it is gone. */
  read(ledger: Ledger, holder: string): T[] | undefined;
  write(ledger: Ledger, holder: string, items: T[]): void;
  without?(items: T[], id: string): T[];
  withItemAt?(items: T[], item: T, place: number): T[];
}

function onCaster<K extends "kept" | "party">(field: K): List<Items[K]> {
  return {
    store: "casters",
    read: ({ get }, id) => get("casters", id)?.[field] as Items[K][] | undefined,
    write({ get, put }, id, items) {
      const caster = get("casters", id);
      if (caster) put("casters", { ...caster, [field]: items });
    },
  };
}

function tableIn({ get }: Ledger, id: string) {
  const stored = get("tables", id);
  return stored && openTable(stored);
}

export const LISTS: { [L in ListName]: List<Items[L]> } = {
  kept: onCaster("kept"),
  party: onCaster("party"),
  rows: {
    store: "tables",
    read: (ledger, id) => tableIn(ledger, id)?.rows,
    write(ledger, id, rows) {
      const table = tableIn(ledger, id);
      if (table) ledger.put("tables", packTable(withRows(table, rows)));
    },
    without: withoutRow,
    withItemAt: withRowAt,
  },
  drawn: {
    store: "decks",
    read: ({ get }, id) => get("decks", id)?.drawn ?? [],
    write: ({ put }, id, drawn) => put("decks", { id, drawn }),
  },
};

/** Changes a list as it is stored, so that another tab's change to a different item survives. */
export function editList<L extends ListName>(
  ledger: Ledger,
  name: L,
  holder: string,
  change: (items: Items[L][]) => Items[L][],
): string | undefined {
  const items = LISTS[name].read(ledger, holder);
  if (!items) return "That has been deleted.";
  LISTS[name].write(ledger, holder, change(items));
}

/** Changes one item. One that has been deleted stays deleted. */
export function editItem<L extends ListName>(
  ledger: Ledger,
  name: L,
  holder: string,
  id: string,
  change: (item: Items[L]) => Items[L],
): string | undefined {
  if (!LISTS[name].read(ledger, holder)?.some((item) => item.id === id)) return "That has been removed.";
  return editList(ledger, name, holder, (items) =>
    items.map((item) => (item.id === id ? change(item) : item)),
  );
}
