import { dieFor, reachOf } from "./die-for.ts";
import type { TableDraft } from "./draft.ts";
import { endOf, rangeLabel, type Span, startOf } from "./span.ts";

export interface Review {
  problems: string[];
  /** Dice that would suit the rows better. */
  betterDie?: string;
}

const MAX_LISTED = 8;

function list(spans: Span[]): string {
  const more = spans.length > MAX_LISTED ? ` and ${spans.length - MAX_LISTED} more` : "";
  return spans.slice(0, MAX_LISTED).map(rangeLabel).join(", ") + more;
}

/** Stretches of totals that the rows cover twice, and those between `low` and `high` that they miss. */
function coverage(rows: Span[], low: number, high: number): { overlaps: Span[]; gaps: Span[] } {
  const overlaps: Span[] = [];
  const gaps: Span[] = [];
  let reach = -Infinity;
  for (const row of rows.toSorted((a, b) => startOf(a) - startOf(b) || 0)) {
    if (row.min <= reach) overlaps.push({ min: row.min, max: Math.min(reach, row.max) });
    gaps.push({ min: Math.max(reach + 1, low), max: Math.min(startOf(row) - 1, high) });
    reach = Math.max(reach, endOf(row));
  }
  gaps.push({ min: Math.max(reach + 1, low), max: high });
  return { overlaps, gaps: gaps.filter(({ min, max }) => min <= max && Number.isFinite(min + max)) };
}

/** What the player should know before rolling a table: gaps, overlaps, and rows that are lost or spoiled. */
export function reviewTable({ rows, die }: TableDraft): Review {
  const { low, high, totals } = reachOf(die);
  const hasHoles = totals && Number.isFinite(high) && totals.length < high - low + 1 && totals.length <= 1296;
  const canRoll = (span: Span) => {
    const [start, end] = [startOf(span), endOf(span)];
    return hasHoles ? totals.some((total) => total >= start && total <= end) : end >= low && start <= high;
  };
  const { overlaps, gaps } = coverage(rows, low, high);
  const missed = gaps.filter(canRoll);
  const unreachable = rows.filter((row) => !canRoll(row));
  const garbled = rows.filter(({ text }) => text.includes("\uFFFD"));
  const blank = rows.filter(({ text }) => !text);
  const problems = [
    missed.length && `Gap: no row for ${list(missed)}.`,
    overlaps.length && `Overlap at ${list(overlaps)}: every row that matches applies.`,
    unreachable.length && `${list(unreachable)} cannot be rolled on ${shortDie(die)} without a modifier.`,
    garbled.length &&
      `Unreadable characters (\uFFFD) in ${list(garbled)}: the file is not in UTF-8. Save it as UTF-8 (in Excel, “CSV UTF-8”), or paste its text.`,
    blank.length && `No text in ${list(blank)}.`,
  ].filter((problem) => typeof problem === "string");
  const fitting = dieFor(rows);
  const endsDiffer = unreachable.length > 0 || missed.some(({ min, max }) => min === low || max === high);
  return { problems, betterDie: endsDiffer && rows.length && fitting !== die ? fitting : undefined };
}

export const shortDie = (die: string): string => die.replace(/^1d/, "d");
