// What the writer and the reader of Fizzle's own Markdown agree on.
import { rewrite } from "./brackets.ts";

/** Opens a file that holds all that it links to, and whose text is exact. */
export const OWN_MARK = "<!-- Fizzle: self-contained -->";
export const NO_REPEATS = " (no repeats)";

/** Characters that trimming, a line break or another program would lose. */
const FRAGILE = /^\s|\s$|[^\S ]|[\p{Cc}\uFEFF\uFDD0-\uFDD2]/gu;

export function escapeText(text: string): string {
  return rewrite(
    text,
    (outside) => outside.replace(/[\\`*_[\]<>&|~]/g, "\\$&"),
    (inside) => `[[${inside.replace(/[\\<&|]/g, "\\$&")}]]`,
  ).replace(FRAGILE, (character) => (character === "\n" ? "<br>" : `&#${character.charCodeAt(0)};`));
}

export const unescapeText = (text: string): string =>
  text.replace(/\\([!-/:-@[-`{-~])|<br>|&#(\d{1,5});/g, (_, escaped?: string, code?: string) =>
    code ? String.fromCharCode(Number(code)) : (escaped ?? "\n"),
  );

export const aliasLine = (alias: string): string => `<!-- Linked as: ${escapeText(alias)} -->`;

export function aliasIn(line = ""): string | undefined {
  const alias = /^<!-- Linked as: (.*) -->$/.exec(line)?.[1];
  return alias && unescapeText(alias);
}
