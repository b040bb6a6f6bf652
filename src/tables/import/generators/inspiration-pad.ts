// Inspiration Pad Pro's .ipt files.
import { isDice } from "../../../dice/notation.ts";
import { firmLinkTo, withoutLinks } from "../links.ts";
import type { Input, Reading } from "../reading.ts";
import { tidy, withoutTags } from "../rich-text.ts";
import { type ListLine, readListLines } from "./weighted.ts";

const TABLE = /^\s*table:\s*(.+)/i;
const COMMAND =
  /^\s*(?:[#;]|\/\/|endtable\b|(use|header|footer|title|maxreps|prompt|formatting|set|define|type|roll|default|shuffle|reset):\s*(.*))/i;
const CALL = /\[[@!]\s*(?:(\d+|\{[^{}]+\})\s+)?([^[\]]+?)(\s*>>[^[\]]*|\s+with [^[\]]*)?\]/g;

function fromPad(written: string, lost: string[]): string {
  const text = written
    .replace(CALL, (whole, count = "", name: string, more?: string) => {
      const times = count.replace(/[{}!]/g, "");
      const isPlain = /^\d*$/.test(times) || isDice(times);
      if (more || !isPlain || (whole.startsWith("[!") && times)) lost.push(whole);
      return firmLinkTo(name.trim(), undefined, isPlain ? times : "");
    })
    .replace(/\{!?([^{}]*)\}/g, (whole, inside: string) => (isDice(inside) ? `[[${inside}]]` : whole))
    .replace(/\\([nt_za])/g, (_, code: string) => ({ n: "\n", z: "", a: "a" })[code] ?? " ");
  lost.push(
    ...(withoutLinks(text).match(/\{[^}]{0,60}\}?|\[(?:[|#]|(?:when|do|else|end)\b)[^\]]{0,60}\]?/g) ?? []),
  );
  return tidy(withoutTags(text));
}

export function readInspirationPad({ lines, text, fileName, pins }: Input): Reading | undefined {
  // "Table: Gems" heads many a table that is typed by hand, so that alone is not enough.
  const hasSyntax = /\.ipt$/i.test(fileName) || /\[[@!][\w{ ]|^(endtable|type: *lookup)|^\d+:\S/im.test(text);
  if (!hasSyntax || !lines.some((line) => TABLE.test(line))) return;
  const read: ListLine[] = [];
  let isInTable = false;
  let carriesOn = false;
  lines.forEach((line, at) => {
    const title = TABLE.exec(line)?.[1];
    const [command, name = "", value = ""] = COMMAND.exec(line) ?? [];
    if (!line.trim()) return;
    if (title) read.push({ at, role: "title", text: title.trim() });
    else if (/^roll$/i.test(name))
      read.push({ at, role: "heading", text: value.replace(/[{}]/g, "").trim() });
    else if (command || !isInTable) read.push({ at, role: "out", text: line });
    else {
      const [, key, rest = line] = (!carriesOn && /^\s*(\d+(?:-\d+)?):(.*)/.exec(line)) || [];
      const lost: string[] = [];
      read.push({
        at,
        role: carriesOn ? "joined" : "row",
        key,
        text: fromPad(rest.replace(/&\s*$/, ""), lost),
        lost,
      });
    }
    isInTable = !!title || (isInTable && !/^\s*endtable/i.test(line));
    carriesOn = /&\s*$/.test(line);
  });
  return readListLines(read, pins);
}
