// Cuts out a procedure's text. The engine reads its steps.
import type { Line } from "./lines/line.ts";
import { startsPipeTable } from "./pipe-tables.ts";
import type { Pins, Role } from "./reading.ts";

const HEADING = /^\s*(?:#{1,6}\s*)?(?:\*\*)?procedure\s*:(?:\*\*)?\s*(.*?)(?:(?<!\\\*?)\*\*)?\s*$/i;
const BULLET = /^\s*(?:[-*+•–]\s|•|\d+[.)]\s)/;
const NOT_A_STEP = /^\s*(<!--.*-->|```\w*|[-=_*]{3,})\s*$/;

/** The name in a line such as "## Procedure: Hoard". */
export const procedureName = (line = ""): string | undefined =>
  line.length < 2000 ? HEADING.exec(line)?.[1] : undefined;

/** The lines of the procedure whose heading is at `start`, with their roles, and where it ends. */
export function readProcedure(
  source: string[],
  start: number,
  pins: Pins,
): { lines: Line[]; end: number; text: string } {
  const isOver = (at: number) =>
    at >= source.length ||
    /^#{1,6}(\s|$)/.test(source[at] ?? "") ||
    procedureName(source[at]) !== undefined ||
    startsPipeTable(source, at);
  let limit = start + 1;
  while (!isOver(limit) && (pins.get(limit) ?? "step").match(/^(step|out)$/)) limit++;
  const firstBullet = source.slice(start + 1, limit).findIndex((line) => BULLET.test(line)) + start + 1;
  const hasBullets = firstBullet > start;

  const lines: Line[] = [{ at: start, text: source[start] ?? "", indent: 0, keys: [], role: "step" }];
  const steps: string[] = [];
  let end = start + 1;
  let hasSteps = false;
  for (; end < limit; end++) {
    const text = source[end] ?? "";
    const isLabelled = /^\s|^[^:]{1,60}:|^stop\W*$/i.test(text);
    const isProse = !BULLET.test(text) && !pins.has(end) && (hasBullets ? /^\S/.test(text) : !isLabelled);
    // What follows the steps after a blank line is the rest of the file.
    if (text.trim() && hasSteps && isProse && !source[end - 1]?.trim()) break;
    const isIntro: boolean = !hasSteps && isProse && !isLabelled && hasBullets;
    const role: Role = pins.get(end) ?? (isIntro || NOT_A_STEP.test(text) ? "out" : "step");
    steps.push(role === "step" ? text : "");
    if (!text.trim()) continue;
    hasSteps ||= role === "step";
    lines.push({ at: end, text: text.trim(), indent: 0, keys: [], role });
  }
  return { lines, end, text: steps.join("\n").trimEnd() };
}
