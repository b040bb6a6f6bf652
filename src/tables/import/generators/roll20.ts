// The chat commands that Roll20's TableExport script writes.
import { isDice } from "../../../dice/notation.ts";
import { firmLinkTo } from "../links.ts";
import type { Input, Reading } from "../reading.ts";
import { tidy, withoutTags } from "../rich-text.ts";
import { type ListLine, readListLines } from "./weighted.ts";

const COMMAND = /^\s*!import-table(-item)?\s+--/;

function fromRoll20(written: string, lost: string[]): string {
  const text = written
    .replace(/<%%(\d{1,5})%%>/g, (_, code) => String.fromCharCode(Number(code)))
    .replace(/\[TABLEEXPORT:ESCAPE\]/g, "--")
    .replace(/\[\[\s*(\d*)t\[([^[\]]+)\]\s*\]\]/g, (_, times: string, name: string) =>
      firmLinkTo(name, name, times),
    )
    .replace(/\[\[([^[\]]*)\]\]/g, (whole, inside: string) => {
      // There, > and < include the number.
      const dice = inside.trim().replace(/[<>](?!=)/g, "$&=");
      if (isDice(dice)) return `[[${dice}]]`;
      lost.push(whole);
      return inside;
    });
  return tidy(withoutTags(text));
}

export function readRoll20({ lines, pins }: Input): Reading | undefined {
  if (!lines.some((line) => COMMAND.test(line))) return;
  let current: string | undefined;
  const read = lines.flatMap((line, at): ListLine[] => {
    const command = COMMAND.exec(line);
    if (!command) return line.trim() ? [{ at, role: "out", text: line }] : [];
    const [, table = "", text = "", key] = line
      .trim()
      .split(/\s+--/)
      .map((part) => part.trim());
    const isNew = table !== current;
    current = table;
    if (!command[1]) return [{ at, role: "title", text: table }];
    const lost: string[] = [];
    const row: ListLine = { at, role: "row", text: fromRoll20(text, lost), key: key || "1", lost };
    // An item names its table, so it needs no command above it. This title is no line of the text.
    return isNew ? [{ at: -1, role: "title", text: table }, row] : [row];
  });
  return readListLines(read, pins);
}
