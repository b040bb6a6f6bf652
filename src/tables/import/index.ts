import type { TableDraft } from "../draft.ts";
import { readDelimited } from "./delimited.ts";
import { readFoundry } from "./foundry.ts";
import { interpret, type Switches } from "./interpret.ts";
import { hasPipeTable, readMarkdown } from "./markdown.ts";
import { checkRowCount, MAX_LINES_PER_ROW, type Reading, Unreadable } from "./sheet.ts";
import { readText } from "./text.ts";

export interface Found {
  table: TableDraft;
  /** Its sheet's place in the input. Switches are set for a whole sheet. */
  sheet: number;
  switches: Switches;
  notes: string[];
  anchor?: string;
}

const PASTE = "Open it, copy the table, and paste it here.";
const FOREIGN: [looks: RegExp, message: string][] = [
  [/^%PDF/, `This is a PDF file. ${PASTE}`],
  [
    /^PK\p{Cc}\p{Cc}|^\uFFFD+\p{Cc}\uFFFD/u,
    `This is a workbook or a word-processor file. Save it as CSV. Or: ${PASTE}`,
  ],
  [/^\{\\rtf/, `This is a rich-text (RTF) file. ${PASTE}`],
  [/^\s*<(!doctype|html|table|\?xml)/i, `This is HTML or XML source. ${PASTE}`],
  [
    /^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/,
    "This file is UTF-16 without a byte-order mark. Save it as UTF-8, or paste its text.",
  ],
  [/\0/, `This is not a text file. ${PASTE}`],
];
const YAML = "This is YAML, which Fizzle does not read. Paste the rows as plain text, such as “1-3 Rain”.";

/** Takes off what editors, PDFs, terminals and chat programs put around and inside a text. */
function plain(source: string): string {
  const text = source
    .replace(/\r\n?|[\u2028\u2029\f\v\u0085]/g, "\n")
    .replace(/[\uFEFF\u200B\u00AD]|[^\P{Cc}\n\t](?:\[[\d;]*m)?/gu, "")
    .replace(/[\u00A0\u202F\u2009]/g, " ")
    .replace(/[ﬀ-ﬆ]|^[０-９－～]+/gm, (wide) => wide.normalize("NFKC"))
    .replace(/^```\w*$/gm, "")
    .normalize();
  const isQuoted = !/^[^>\n]/m.test(text);
  return isQuoted ? text.replace(/^> ?/gm, "") : text;
}

function readAny(source: string, fileName: string): Reading {
  const foreign = FOREIGN.find(([looks]) => looks.test(source.slice(0, 2000)));
  if (foreign) throw new Unreadable(foreign[1]);
  const text = plain(source);
  if (/^\s*(\{\s*["}]|\[\s*[{"\]])/.test(text) || /\.json$/i.test(fileName)) return readFoundry(text);
  const lines = text.split("\n");
  checkRowCount(lines.filter(Boolean).length / MAX_LINES_PER_ROW);
  if (hasPipeTable(lines)) return readMarkdown(lines);
  const start = lines.slice(0, 200);
  if (
    /\.ya?ml$/i.test(fileName) ||
    start.filter((line) => /^ +(- )?[a-z_]+:( |$)/.test(line)).length > start.length / 2
  )
    throw new Unreadable(YAML);
  const isMarkdown = /\.md$/i.test(fileName) || /^#{1,6} |^\d+\\\.|\*\*\w|`dice:/m.test(text);
  return readDelimited(text, /\.[ct]sv$/i.test(fileName)) ?? readText(lines, isMarkdown);
}

/** Finds the tables in any supported text, or throws Unreadable. */
export function findTables(
  text: string,
  fileName = "",
  chosen: Switches[] = [],
): { found: Found[]; leftOut: string[] } {
  const { sheets, leftOut } = readAny(text, fileName);
  checkRowCount(sheets.reduce((sum, { cells }) => sum + cells.length - 1, 0));
  const read = sheets.map((sheet, index) => ({
    ...interpret(sheet, chosen[index] ?? {}),
    source: sheet,
    sheet: index,
  }));
  const hasNumberedTable = read.some(({ hasNumbers }) => hasNumbers);
  const sections = new Map<Found, string | undefined>();
  for (const { tables, source, hasNumbers, ...shared } of read) {
    const name = `The table “${source.title ?? source.cells[0]?.join(" ") ?? ""}”`;
    if (!tables.length) leftOut.push(`${name}, which has no rows.`);
    else if (hasNumberedTable && !hasNumbers && !source.shape)
      leftOut.unshift(`${name}, which has no die. Paste it alone to roll it.`);
    else
      for (const table of tables) sections.set({ ...shared, table, anchor: source.anchor }, source.section);
  }
  const found = [...sections.keys()];
  if (!found.length)
    throw new Unreadable(
      "No rows were found. Put each row on a line of its own, with or without its number.",
    );
  checkRowCount(found.reduce((sum, { table }) => sum + table.rows.length, 0));

  const uses = new Map<string, number>();
  for (const { table } of found) uses.set(table.name, (uses.get(table.name) ?? 0) + 1);
  [...sections].forEach(([{ table }, section], index) => {
    if (table.name && section && (uses.get(table.name) ?? 0) > 1) table.name += ` (${section})`;
    table.name ||= `${fileName.replace(/\.\w+$/, "") || "New table"}${found.length > 1 ? ` ${index + 1}` : ""}`;
  });
  return { found, leftOut };
}
