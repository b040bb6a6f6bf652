// What is done to a text before any reader sees it.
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

export function refuseYaml(lines: string[], fileName: string): void {
  const start = lines.slice(0, 200).filter(Boolean);
  const fields = start.filter((line) => /^( +|- | +- )[a-z_]+:( |$)/.test(line));
  const hasTable = lines.some((line) => line.startsWith("|"));
  if (/\.ya?ml$/i.test(fileName) || (fields.length > start.length / 2 && !hasTable))
    throw new Unreadable(
      "This is YAML, which Fizzle does not read. Convert it to JSON, or paste the rows as plain text, such as “1-3 Rain”.",
    );
}

/** Takes off what editors, terminals and chat programs put around a text. */
export function unwrapped(source: string): string {
  const text = source
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?|[\u2028\u2029\f\v\u0085]/g, "\n")
    .replace(/^```\w*$/gm, "");
  const isQuoted = !/^[^>\n]/m.test(text);
  return isQuoted ? text.replace(/^> ?(\[!\w+\]\S* )?/gm, "") : text;
}

/** A web page's table loses the gap after each number when it is copied as text. */
const GLUED = /^d?\d+(?:[-–]\d+)?(?=\p{Lu}\p{Ll}|A )/gmu;

/** Leaves each row's number bare, with a gap after it: "1Elk" and "Roll 2: Owl" become "1 Elk" and "2: Owl". */
export function withBareNumbers(text: string): string {
  const spaced = (text.match(GLUED)?.length ?? 0) > 2 ? text.replace(GLUED, "$& ") : text;
  return /^(d|roll )1[-.:]/im.test(text) ? spaced.replace(/^(d|roll )(?=[\d–-]+[.:] )/gim, "") : spaced;
}

/** Takes out what typesetting puts inside one. */
export const plain = (text: string): string =>
  text
    .replace(/\u00AD\n/g, "-\n")
    .replace(/[\uFEFF\u200B\u00AD\uFDD0-\uFDD2]|\uFE0F?\u20E3|[^\P{Cc}\n\t](?:\[[\d;]*m)?/gu, "")
    .replace(/[\u00A0\u202F\u2009]/g, " ")
    // No layout needs a wider gap, and patterns take quadratic time over one.
    .replace(/[^\S\n]{300,}/g, (gap) => gap.slice(0, 300))
    .replace(/[ﬀ-ﬆ]|^[０-９－～]+/gm, (wide) => wide.normalize("NFKC"))
    .normalize();
