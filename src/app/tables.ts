// Making, editing and deleting the player's own tables.
import { grouped } from "../dice/wording.ts";
import { type Change, put, type Refusal, remove } from "../storage/change.ts";
import { newId } from "../storage/ids.ts";
import { recall } from "../storage/memory.ts";
import { openTable, packTable } from "../storage/packing.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { MAX_ROWS, type RowDraft } from "../tables/draft.ts";
import { finderIn, nameKey } from "../tables/links.ts";
import type { FindId } from "../tables/parse-text.ts";
import { parseRow, type Table } from "../tables/table.ts";
import { unlessBundled } from "./bundled-catalogue.ts";
import { homeForCopy } from "./collection-edits.ts";
import { type Deletion, discard, takeItems, takeRecord } from "./deleted.ts";
import { builtIns, findTable, isOwn, library } from "./library.ts";
import { editItem, editList } from "./lists.ts";
import { withBoundLinks } from "./relinking.ts";

const NEW_NAME = "New table";

export function addTable(collection: string = OWN_COLLECTION): string {
  const id = newId();
  commit(put("tables", packTable({ id, name: NEW_NAME, collection, die: "1d6", rows: [] })));
  return id;
}

/** A copy's links lead where the original's did. */
export function copyTable(table: Table, collection: string = homeForCopy(table)): string {
  const id = newId();
  const isBuiltIn = builtIns.has(table.id);
  const name = `${table.name} (${isOwn(table.id) ? "copy" : "house"})`;
  const { rows } = withBoundLinks(table);
  commit(
    put(
      "tables",
      packTable({ ...table, id, name, collection, rows, copyOf: isBuiltIn ? table.id : table.copyOf }),
    ),
  );
  return id;
}

type Head = Partial<Pick<Table, "name" | "die" | "hasTypedDie" | "noRepeats">>;

export function editTable(id: string, changes: Head): Refusal {
  const change: Change = ({ get, put }) => {
    const stored = get("tables", id);
    const table = stored && openTable(stored);
    if (!table) return "That table has been deleted.";
    put("tables", packTable({ ...table, ...changes }));
  };
  return commit(change, `tables/${id}/${Object.keys(changes)}`);
}

/** Two tables can share a name, so links keep the targets that they had or that were picked for them. */
export function finderFavouring(picked: string[], collection: string = OWN_COLLECTION): FindId {
  const among = library.peek();
  const byName = finderIn(among, collection);
  return (name) =>
    picked.findLast((id) => nameKey(among.byId(id)?.name ?? "") === nameKey(name)) ??
    unlessBundled(byName(name));
}

const rowFrom = (tableId: string, rowId: string, draft: RowDraft, picked: string[]) =>
  parseRow(draft, rowId, finderFavouring(picked, findTable(tableId)?.collection));

export function addRow(tableId: string, rowId: string, draft: RowDraft, picked: string[] = []): Refusal {
  if ((recall("tables", tableId)?.count ?? 0) >= MAX_ROWS)
    return `A table holds at most ${grouped(MAX_ROWS)} rows.`;
  const row = rowFrom(tableId, rowId, draft, picked);
  return commit((ledger) => editList(ledger, "rows", tableId, (rows) => [...rows, row]));
}

/** Without a span, the row keeps its totals as they are stored. */
export function editRow(
  tableId: string,
  rowId: string,
  draft: Partial<RowDraft> & { text: string },
  picked: string[] = [],
): Refusal {
  const { min: _, max: __, open, ...words } = rowFrom(tableId, rowId, { min: 0, max: 0, ...draft }, picked);
  const change: Change = (ledger) =>
    editItem(ledger, "rows", tableId, rowId, (old) => {
      const { min = old.min, max = old.max } = draft;
      const end = draft.min === undefined ? old.open : open;
      return { ...words, min, max, ...(end && { open: end }) };
    });
  return commit(change, `tables/${tableId}/rows/${rowId}/${Object.keys(draft)}`);
}

/** For a new row that was left empty, which is nothing to keep. */
export const dropRow = (tableId: string, rowId: string): Refusal =>
  commit((ledger) => void takeItems("rows", tableId, [rowId])(ledger));

export const deleteRow = (table: Table, rowId: string, name: string): Deletion =>
  discard("row", `${name} (${table.name})`, takeItems("rows", table.id, [rowId]));

/** Its deck, favourites and links keep the id, and find it again if it comes back. */
export const deleteTable = ({ id, name }: Table): Deletion =>
  discard("table", name, takeRecord("tables", id));

export const isBlank = ({ name, rows }: Table): boolean => name === NEW_NAME && !rows.length;

export function discardIfBlank(id: string): void {
  const table = findTable(id);
  if (table && isBlank(table)) commit(remove("tables", id));
}

/** Puts every drawn row back in these no-repeat tables. */
export function resetDecks(ids: string[], name: string): Deletion {
  return discard("drawn rows", `${name} (before the reset)`, (ledger) =>
    ids.flatMap((id) => takeItems("drawn", id)(ledger)),
  );
}
