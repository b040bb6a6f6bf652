import { follows } from "../range.ts";
import { give, type Line } from "./line.ts";

/** A PDF may be copied column by column: all the numbers, and then as many texts. Each text takes its number. */
export function pairColumns(lines: Line[]): void {
  const numberAt = (at: number) => lines[at]?.keys.find(({ text }) => !text);
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    const runsOn = (before = numberAt(end - 1), next = numberAt(end)) =>
      before && next && follows(before.span, next.span);
    while (runsOn()) end++;
    const count = end - start;
    // The texts may have a heading, but any other line too many would shift them all.
    const first =
      count > 2 &&
      [end, end + 1].find(
        (at) =>
          lines[at + count - 1] &&
          (!lines[at + count] || lines[at + count]?.afterBlank || lines[at + count]?.die),
      );
    if (!first) continue;
    if (first > end) give(lines[end], "title");
    lines.slice(start, end).forEach((number, row) => {
      const line = lines[first + row] as Line;
      line.keys = number.keys.slice(0, 1).map((key) => ({ ...key, text: line.text }));
      number.keys = [];
      number.role ??= "out";
    });
  }
}
