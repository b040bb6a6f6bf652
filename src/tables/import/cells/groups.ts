// One sheet that may hold several tables: a column says which each row is in, or each line is a list.
import { readKey } from "../range.ts";
import type { Sheet } from "../reading.ts";
import { COST } from "../score.ts";

interface Grouping {
  id: string;
  label: string;
  sheets: Sheet[];
  /** Against the likeliest reading of the sheet as one table. */
  cost: number;
}

const GROUP_HEADER = /^(table|list|oracle)([ _]?name)?$/i;
const NAMED_LIST = /^([^:,]{1,40}): ((?:[^,.:]{1,40}, ){2,}[^,.:]{1,40})$/;

function byColumn(sheet: Sheet, column: number): Grouping | undefined {
  const without = (cells: string[]) => cells.filter((_, at) => at !== column);
  const { header = [], title, outline = [] } = sheet;
  const groups = new Map<string, Sheet["rows"]>();
  for (const { cells, line } of sheet.rows) {
    const [name = "", row] = [cells[column], { cells: without(cells), line }];
    if (!name || readKey(name)) return;
    if (!groups.get(name)?.push(row)) groups.set(name, [row]);
  }
  const lists = [...groups.values()];
  const startsAfresh = lists.every(([first]) => (readKey(first?.cells[0])?.[0]?.min ?? Infinity) <= 2);
  if (groups.size < 2 || lists.some(({ length }) => length < 2)) return;
  const runs = sheet.rows.filter(({ cells }, at) => cells[column] !== sheet.rows[at - 1]?.cells[column]);
  if (!(startsAfresh && runs.length === groups.size) && !GROUP_HEADER.test(header[column] ?? "")) return;
  const shared = { header: without(header), outline: [title ?? "", ...outline], aliases: undefined };
  const sheets = [...groups].map(([title, rows]) => ({ ...sheet, ...shared, title, rows }));
  return { id: "groups", label: "One column names each row's table", sheets, cost: -COST.unlikely };
}

function byLine(sheet: Sheet): Grouping | undefined {
  const sheets = sheet.rows.flatMap(({ cells, line }) => {
    const [, title, list] =
      (cells.length === 1 && line !== undefined && NAMED_LIST.exec(cells[0] ?? "")) || [];
    const rows = list?.split(", ").map((text) => ({ cells: [text], line }));
    return rows ? { title, rows, collection: sheet.collection, notes: [] } : [];
  });
  // Rows that each describe something tend to have as many words as each other.
  const areAlike = sheets.length > 3 && new Set(sheets.map(({ rows }) => rows.length)).size === 1;
  if (sheets.length < sheet.rows.length || sheet.die) return;
  return { id: "lines", label: "Each line is a table", sheets, cost: areAlike ? 0.5 : -0.5 };
}

export const groupingOf = (sheet: Sheet): Grouping | undefined =>
  byColumn(sheet, 0) ?? (sheet.rows[0]?.cells[2] ? byColumn(sheet, 1) : undefined) ?? byLine(sheet);
