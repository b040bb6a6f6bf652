// The lists of Abulafia and Hex Describe: ";name", and then "weight,text".
import { isDice } from "../../../dice/notation.ts";
import { firmLinkTo } from "../links.ts";
import type { Input, Reading } from "../reading.ts";
import { type ListLine, readListLines } from "./weighted.ts";

export function readAbulafia({ lines, text, pins }: Input): Reading | undefined {
  if (!/^;[^\s;][^;\n]*\n\d+,/m.test(text)) return;
  const read = lines.flatMap((line, at): ListLine[] => {
    const [, title, key, row = ""] = /^;(.+)|^(\d+),(.*)/.exec(line) ?? [];
    if (!key) return line.trim() ? [{ at, role: title ? "title" : "out", text: title ?? line }] : [];
    const text = row.replace(/\[([^[\]]+)\]/g, (whole, name) =>
      isDice(name) ? `[${whole}]` : firmLinkTo(name),
    );
    return [{ at, role: "row", key, text }];
  });
  return readListLines(read, pins);
}
