import { dieFor, spanOf } from "./die-for.ts";
import type { Row, Table } from "./table.ts";

export const isPlainList = (rows: Row[]): boolean =>
  rows.every(({ min, max, open }, place) => min === place + 1 && max === min && !open);

export const numbered = (rows: Row[]): Row[] =>
  rows.map((row, place) => ({ ...row, min: place + 1, max: place + 1 }));

export const nextTotal = (rows: Row[]): number => (rows.length ? spanOf(rows)[1] + 1 : 1);

/** Where every row is one number, the rows after a deleted one move up to close the gap. */
export function withoutRow(rows: Row[], id: string): Row[] {
  const rest = rows.filter((row) => row.id !== id);
  return isPlainList(rows) ? numbered(rest) : rest;
}

/** Puts a deleted row back, and in a plain list moves the later rows down again. */
export function withRowAt(rows: Row[], row: Row, place: number): Row[] {
  const all = rows.toSpliced(place, 0, row);
  return isPlainList(rows) && row.min === row.max && !row.open && row.min === place + 1 ? numbered(all) : all;
}

/** While a die that nobody typed fits the rows exactly, it keeps up with them. */
export function withRows(table: Table, rows: Row[]): Table {
  const follows =
    !table.hasTypedDie &&
    table.die === dieFor(table.rows) &&
    /^1d(?!66)[\d()]+$/.test(table.die) &&
    (!rows.length || spanOf(rows)[0] === 1);
  return { ...table, rows, die: follows ? dieFor(rows) : table.die };
}
