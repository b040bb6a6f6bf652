import Papa from "papaparse";
import { isFormula } from "../dice/variables.ts";
import { rewrite } from "./brackets.ts";
import type { TableDraft } from "./draft.ts";
import { FOUNDRY_D66 } from "./import/foundry.ts";
import { rangeLabel } from "./span.ts";

export type Format = "md" | "csv" | "json";

const dieHeader = ({ die, noRepeats }: TableDraft): string => (noRepeats ? `${die} (no repeats)` : die);

const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*_[\]<>&|~{#]/g, "\\$&").replaceAll("\n", "<br>");

function toMarkdown(table: TableDraft): string {
  const cell = (text: string) =>
    rewrite(
      text,
      escapeMarkdown,
      (inside) => `\`dice: ${isFormula(inside) ? inside : `[[${inside.replaceAll("|", "\\|")}]]`}\``,
    );
  const rows = table.rows.map((row) => `| ${rangeLabel(row)} | ${cell(row.text)} |`);
  return [
    `## ${escapeMarkdown(table.name)}`,
    "",
    `| dice: ${escapeMarkdown(dieHeader(table))} | Result |`,
    "| --- | --- |",
    ...rows,
    "",
  ].join("\n");
}

/** Ranges have an en dash, which a spreadsheet does not take for a date. */
function toCsv(table: TableDraft): string {
  const rows = [[dieHeader(table), table.name], ...table.rows.map((row) => [rangeLabel(row), row.text])];
  return `${Papa.unparse(rows, { escapeFormulae: /^'*[=+\-@\t\r]/, quotes: (cell) => /[;|\t]/.test(cell) })}\r\n`;
}

const escapeHtml = (text: string): string =>
  text.replace(/[&<>@[{]/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll("\n", "<br>");

function toFoundry({ name, die, noRepeats, rows }: TableDraft): object {
  const results = rows.map(({ min, max, text, open }) => {
    const html = rewrite(text, escapeHtml, (inside) =>
      isFormula(inside)
        ? `[[${inside.replace("×", "*").replace("÷", "/")}]]`
        : `@RollTable[${escapeHtml(inside)}]`,
    );
    // Foundry reads `text` up to version 12, and `description` from 13.
    return {
      type: "text",
      range: [min, max],
      weight: max - min + 1,
      text: html,
      description: html,
      flags: open ? { fizzle: { open } } : {},
    };
  });
  const formula =
    die === "1d66"
      ? FOUNDRY_D66
      : die
          .replace(/d\((\d+)\)/, "d$1")
          .replace("×", "*")
          .replace("÷", "/");
  return { name, formula, replacement: !noRepeats, results };
}

export function exportTables(tables: TableDraft[], format: Format): string {
  if (format === "md") return tables.map(toMarkdown).join("\n");
  // The byte-order mark makes Excel read it as UTF-8.
  if (format === "csv") return `\uFEFF${tables.map(toCsv).join("\r\n")}`;
  const documents = tables.map(toFoundry);
  return JSON.stringify(documents.length === 1 ? documents[0] : documents, null, 1);
}
