// Formats that are not read, each with what to do instead.
import { Unreadable } from "./limits.ts";

const PASTE = "Open it, copy the table, and paste it here.";
const FOREIGN: [looks: RegExp, message: string][] = [
  [/^%PDF/, `This is a PDF file. ${PASTE}`],
  [
    /^PK\p{Cc}\p{Cc}|^\uFFFD+\p{Cc}\uFFFD/u,
    `This is a workbook or a word-processor file. Save it as CSV. Or: ${PASTE}`,
  ],
  [
    /^\s*((var|let|const) \w+ *=|(\w+ = )?\[\s*'|\w+ = \[\n)/,
    "This is a program. Paste just its list, as JSON or with one row on each line.",
  ],
  [/^\{\\rtf/, `This is a rich-text (RTF) file. ${PASTE}`],
  [/^\s*<\?xml(?![\s\S]*<html)/i, `This is XML, which Fizzle does not read. ${PASTE}`],
  [
    /^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/,
    "This file is UTF-16 without a byte-order mark. Save it as UTF-8, or paste its text.",
  ],
  [/\0/, `This is not a text file. ${PASTE}`],
];

export function refuseForeign(source: string): void {
  const foreign = FOREIGN.find(([looks]) => looks.test(source.slice(0, 2000)));
  if (foreign) throw new Unreadable(foreign[1]);
}

export function refuseMarkup(text: string): void {
  if (/^\{\||^\\begin\{tabular|^\[tr\]/im.test(text))
    throw new Unreadable(
      "This is wiki, forum or LaTeX markup. Copy the table from the finished page, and paste it here.",
    );
}

export function refuseYaml(lines: string[], fileName: string): void {
  const start = lines.slice(0, 200).filter(Boolean);
  const fields = start.filter((line) => /^( +|- | +- )[a-z_]+:( |$)/.test(line));
  const hasTable = lines.some((line) => line.startsWith("|"));
  if (/\.ya?ml$/i.test(fileName) || (fields.length > start.length / 2 && !hasTable))
    throw new Unreadable(
      "This is YAML, which Fizzle does not read. Convert it to JSON, or paste the rows as plain text, such as “1-3 Rain”.",
    );
}
