import * as v from "valibot";
import { isTableDice } from "../dice/variables.ts";
import type { Table } from "../tables/table.ts";
import { rowsSchema, type StoredTable } from "./records.ts";

const opened = new WeakMap<object, Table | undefined>();
const jsonRows = v.pipe(v.string(), v.parseJson(), rowsSchema);

export function toStored({ id, name, die, noRepeats, rows }: Table): StoredTable {
  return { id, name, die, noRepeats, count: rows.length, rows: JSON.stringify(rows) };
}

/** The table with its rows parsed, or undefined if it is damaged. */
export function openTable(stored: StoredTable): Table | undefined {
  if (!opened.has(stored)) {
    const { id, name, die, noRepeats } = stored;
    const rows = v.safeParse(jsonRows, stored.rows);
    const isSound = rows.success && isTableDice(die);
    opened.set(stored, isSound ? { id, name, die, noRepeats, rows: rows.output } : undefined);
  }
  return opened.get(stored);
}
