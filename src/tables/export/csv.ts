import Papa from "papaparse";
import type { TableDraft } from "../draft.ts";
import { NO_REPEATS } from "../own-markdown.ts";
import { rangeLabel } from "../span.ts";

/** A cell that a spreadsheet would run. An apostrophe before it makes it text. */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

/** Ranges have an en dash, which a spreadsheet does not take for a date. */
function writeTable({ name, alias = name, die, noRepeats, rows }: TableDraft): string {
  const cells = [
    [die + (noRepeats ? NO_REPEATS : ""), alias],
    ...rows.map((row) => [rangeLabel(row), row.text]),
  ];
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes: (cell) => /[;|\t]/.test(cell) })}\r\n`;
}

/** The byte-order mark makes Excel read it as UTF-8. */
export const toCsv = (tables: TableDraft[]): string => `\uFEFF${tables.map(writeTable).join("\r\n")}`;
