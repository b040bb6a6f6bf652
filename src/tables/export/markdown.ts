import type { Bundle, CollectionDraft, Named, ProcedureDraft, TableDraft } from "../draft.ts";
import { aliasLine, escapeText, NO_REPEATS, OWN_MARK } from "../own-markdown.ts";
import { shortDie } from "../review.ts";
import { rangeLabel } from "../span.ts";

const escapeName = (name: string): string => escapeText(name).replace(/^(procedure *):/i, "$1\\:");

function heading(kind: string, { name, alias }: Named): string {
  const title = `## ${kind}${escapeName(name)}`;
  return alias ? `${title}\n${aliasLine(alias)}` : title;
}

function writeCollection({ name, credit, licence }: CollectionDraft): string[] {
  const lines = [credit && `Credit: ${escapeText(credit)}`, licence && `Licence: ${escapeText(licence)}`];
  return [`# ${escapeName(name)}`, ...lines.filter((line): line is string => !!line)];
}

function writeTable(table: TableDraft): string {
  return [
    heading("", table),
    "",
    `| ${shortDie(table.die)}${table.noRepeats ? NO_REPEATS : ""} | Result |`,
    "|---|---|",
    ...table.rows.map((row) => `| ${rangeLabel(row)} | ${escapeText(row.text)} |`),
  ].join("\n");
}

const writeProcedure = (procedure: ProcedureDraft): string =>
  `${heading("Procedure: ", procedure)}\n${procedure.text}`.trimEnd();

export function toMarkdown(bundles: Bundle[]): string {
  // What has no collection comes first, or it would be read as part of the one above it.
  const ordered = bundles.toSorted((a, b) => Number(!!a.collection) - Number(!!b.collection));
  const blocks = ordered.flatMap(({ collection, tables, procedures }) => [
    ...(collection ? writeCollection(collection) : []),
    ...procedures.map(writeProcedure),
    ...tables.map(writeTable),
  ]);
  return `${[OWN_MARK, ...blocks].join("\n\n")}\n`;
}
