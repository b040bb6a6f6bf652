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
    .replace(/\[\[([^[\]]*)\]\]/g, (whole, inside: string) => {
      // There, > and < include the number.
      const dice = inside.trim().replace(/[<>](?!=)/g, "$&=");
      if (isDice(dice)) return `[[${dice}]]`;
      lost.push(whole);
      return inside;
    })
    .replace(/\[\[\s*(\d*)t\[([^[\]]+)\]\s*\]\]/g, (_, times: string, name: string) =>
      firmLinkTo(name, name, times),
    );
  return tidy(withoutTags(text));
}

export function readRoll20({ lines, pins }: Input): Reading | undefined {
  if (!lines.some((line) => COMMAND.test(line))) return;
  const others: ListLine[] = [];
  // An item names its table, so it needs no command above it, and tables may take turns.
  const tables = new Map<string, ListLine[]>();
  lines.forEach((line, at) => {
    const command = COMMAND.exec(line);
    if (!command) return void (line.trim() && others.push({ at, role: "out", text: line }));
    const [, table = "", text = "", key] = line
      .trim()
      .split(/\s+--/)
      .map((part) => part.trim());
    const own = tables.get(table) ?? [{ at: command[1] ? -1 : at, role: "title", text: table }];
    tables.set(table, own);
    const lost: string[] = [];
    if (command[1]) own.push({ at, role: "row", text: fromRoll20(text, lost), key: key || "1", lost });
  });
  return readListLines([...tables.values(), others].flat(), pins);
}
