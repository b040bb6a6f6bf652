// The log as Markdown, oldest roll first.
import type { Entry } from "../storage/records.ts";
import { diceOf, inBrackets, leadOf, linesOf, originOf } from "./entry-text.ts";
import { marksOf } from "./entry-words.ts";
import { type Evening, eveningName } from "./evenings.ts";
import { clockOf, dateOf } from "./when.ts";

/** Text that no Markdown reader takes for markup. Its lines are joined by `lineBreak`. */
const asPlain = (text: string, lineBreak = " "): string =>
  text
    .split(/[\n\r\u2028\u2029]+/)
    .map((line) => line.trim().replace(/[\\`*_[\]<>&|~#$]|^[-+=:]|(?<=^\d+)[.)]/g, "\\$&"))
    .filter(Boolean)
    .join(lineBreak);

function item(text: string, depth = 0): string {
  const indent = "  ".repeat(depth);
  return `${indent}- ${asPlain(text, `  \n${indent}  `)}\n`;
}

export const titleMarkdown = (title: string): string => `# ${asPlain(title)}\n`;

export const eveningMarkdown = (evening: Evening): string => `\n## ${eveningName(evening, dateOf)}\n`;

export function rollMarkdown(entry: Entry): string {
  const outcome = asPlain(leadOf(entry)) || "…";
  const marks = inBrackets([...(entry.pinned ? ["Pinned"] : []), ...marksOf(entry)]);
  const dice = diceOf(entry).join("; ");
  return [
    `\n### ${clockOf(entry.time)} · ${asPlain(originOf(entry))}\n`,
    `\n${entry.undone ? `~~${outcome}~~` : `**${outcome}**`}${marks}\n\n`,
    ...linesOf(entry).map(({ text, depth }) => item(text, depth)),
    dice && item(dice),
    entry.note?.trim() && item(`Note: ${entry.note}`),
  ].join("");
}
