import type { TableDraft } from "../draft.ts";
import { NO_REPEATS } from "../own-markdown.ts";
import { rangeLabel } from "../span.ts";

/** A cell that a spreadsheet would run. An apostrophe before it makes it text. */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

/** Some spreadsheets cut at semicolons, bars or tabs, so those are quoted too. */
function writeCell(text: string): string {
  const cell = text.replace(FORMULA, "'$&");
  return /^[ ']|[",;|\t\r\n]| $/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** Ranges have an en dash, which a spreadsheet does not take for a date. */
function writeTable({ name, alias = name, die, noRepeats, rows }: TableDraft): string {
  const cells = [
    [die + (noRepeats ? NO_REPEATS : ""), alias],
    ...rows.map((row) => [rangeLabel(row), row.text]),
  ];
  return cells.map((row) => `${row.map(writeCell).join()}\r\n`).join("");
}

/** The byte-order mark makes Excel read it as UTF-8. */
export const toCsv = (tables: TableDraft[]): string => `\uFEFF${tables.map(writeTable).join("\r\n")}`;
