// Fizzle's own Markdown, read to the letter. Nothing is worked out, so any name and any text comes back as it was.
import { isTableDice } from "../../dice/variables.ts";
import type { CollectionDraft, Named, RowDraft, TableDraft } from "../draft.ts";
import { aliasIn, NO_REPEATS, OWN_MARK, unescapeText } from "../own-markdown.ts";
import { checkRowCount } from "./limits.ts";
import { cellsOf, startsPipeTable } from "./pipe-tables.ts";
import { readRange } from "./range.ts";
import { certain, type Input, onlyReading, type Reading } from "./reading.ts";

const HEADING = /^(##?)(?: (Procedure:(?: |$))?(.*))?$/;
const FIELDS = { Credit: "credit", Licence: "licence" } as const;

/** The table in the lines below a heading, unless something else is there. */
function tableIn(lines: string[], body: number[], named: Named): TableDraft | undefined {
  const [header = -1, , ...rest] = body;
  const [heading = "", , extra] = cellsOf(lines[header] ?? "");
  const written = heading.replace(NO_REPEATS, "");
  if (!startsPipeTable(lines, header) || !isTableDice(written) || extra !== undefined) return;
  const rows: RowDraft[] = [];
  for (const at of rest) {
    const [key = "", text = "", extra] = cellsOf(lines[at] ?? "");
    const span = readRange(key);
    if (!span || extra !== undefined) return;
    rows.push({ ...span, text: unescapeText(text) });
  }
  return {
    ...named,
    die: written.replace(/^d/, "1d"),
    rows,
    ...(written !== heading && { noRepeats: true }),
  };
}

/** Undefined if Fizzle did not write this, or someone has since added what Fizzle does not write. */
export function readOwn({ lines: given, text, pins }: Input): Reading | undefined {
  if (pins.size || !text.includes(OWN_MARK)) return;
  const lines = given.map((line) => line.trimEnd());
  const reading: Reading = { ...onlyReading([]), isExact: true };
  const { roles } = reading;
  const starts = lines.flatMap((line, at) => (HEADING.test(line) ? at : []));
  // A message may have words of its own above what was sent.
  const mark = lines.indexOf(OWN_MARK);
  const first = starts[0] ?? 0;
  if (
    mark < 0 ||
    mark > first ||
    lines.slice(mark + 1, first).some(Boolean) ||
    lines.slice(0, mark).filter(Boolean).length > 2
  )
    return;
  for (let at = 0; at < mark; at++) if (lines[at]) roles[at] = "out";

  let collection: CollectionDraft | undefined;
  let rowCount = 0;
  for (const [index, start] of starts.entries()) {
    const [, hashes, isProcedure, title = ""] = HEADING.exec(lines[start] ?? "") ?? [];
    const alias = aliasIn(lines[start + 1]);
    const named = { name: unescapeText(title), ...(alias && { alias }) };
    const top = start + (alias ? 2 : 1);
    const below = lines.slice(top, starts[index + 1]);
    const body = below.flatMap((line, at) => (line ? top + at : []));
    if (hashes === "#") {
      collection = { name: named.name };
      for (const at of body) {
        const [, field, value = ""] = /^(Credit|Licence): (.*)/.exec(lines[at] ?? "") ?? [];
        if (!field) return;
        collection[FIELDS[field as keyof typeof FIELDS]] = unescapeText(value);
      }
      for (const at of [start, ...body]) roles[at] = "about";
    } else if (isProcedure) {
      reading.procedures.push({
        procedure: { ...named, text: below.join("\n").trimEnd() },
        line: top - 1,
        collection,
      });
      for (const at of [start, ...body]) roles[at] = "step";
    } else {
      rowCount += body.length - 2;
      checkRowCount(rowCount);
      const table = tableIn(lines, body, named);
      if (!table) return;
      const [header = 0, , ...rows] = body;
      reading.sections.push(certain({ table, collection, notes: [], lines: rows }));
      [roles[start], roles[header]] = ["title", "heading"];
      for (const at of rows) roles[at] = "row";
    }
  }
  return reading;
}
