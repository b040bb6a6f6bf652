import type { RowDraft } from "../draft.ts";
import { excerpt } from "./sheet.ts";

export const WEIGHT_HEADER = /^(weights?|chance|odds|probability|frequency|%)/i;

/** Reads `3`, `0.25`, `0,25`, `12.5%`, `1/6` or `1 in 6`. NaN for anything else. */
function readWeight(cell = ""): number {
  const [part, whole = 1] = cell
    .normalize("NFKC")
    .replace(/ ?%$|,(?=000$)/, "")
    .replace(",", ".")
    .split(/[/⁄]| in /);
  return part && Number(whole) ? Number(part) / Number(whole) : NaN;
}

export const isWeight = (cell?: string): boolean => readWeight(cell) >= 0;

export const holdsWeights = (body: string[][], column: number): boolean =>
  body.filter((cells) => isWeight(cells[column])).length > body.length * 0.7;

/** Whether a column adds up to 1 or to 100%, give or take rounding. */
export function areShares(body: string[][], column: number): boolean {
  const shares = body.map(({ [column]: cell }) => readWeight(cell) / (cell?.endsWith("%") ? 100 : 1));
  return (
    shares.every((share) => share >= 0 && share < 1) && Math.abs(shares.reduce((a, b) => a + b, -1)) < 0.015
  );
}

/** The header, a percent sign in every cell, or their sum says that the column holds weights. */
export const namesWeights = (header: string[], body: string[][], column: number): boolean =>
  WEIGHT_HEADER.test(header[column] ?? "") ||
  body.every((cells) => cells[column]?.endsWith("%")) ||
  areShares(body, column);

/** Multiplies fractional weights up until all are whole, since dice have whole sides. */
export function withWholeWeights(body: string[][], column: number): string[][] {
  const hasFractions = (scale: number) =>
    body.some((cells) => Number((readWeight(cells[column]) * scale).toFixed(6)) % 1);
  const scale = [1, 10, 100, 1000, 6, 12, 36, 360].find((scale) => !hasFractions(scale)) ?? 10_000;
  return body.map((cells) =>
    isWeight(cells[column]) ? cells.with(column, `${Math.round(readWeight(cells[column]) * scale)}`) : cells,
  );
}

/** Whether numbers that nothing labels repeat or jump about too much to be row numbers. */
export function looksWeighted(rows: RowDraft[]): boolean {
  const numbers = new Set(rows.map(({ min }) => min));
  const top = Math.max(rows[0]?.min ?? 0, rows.at(-1)?.min ?? 0, rows.length);
  const countsRows =
    numbers.size === rows.length && [...numbers].every((number) => numbers.has(number + 1) || number === top);
  const isRising = rows.every(({ min }, index) => min >= (rows[index - 1]?.min ?? 0));
  return (
    !countsRows &&
    (isRising ? numbers.size <= rows.length * 0.6 : numbers.size < rows.length * 0.9 || rows.length < 8)
  );
}

/** Turns rows numbered with their weights into ranges. */
export function asWeights(rows: RowDraft[], notes: string[]): RowDraft[] {
  let total = 0;
  return rows.flatMap(({ min: weight, text }) => {
    const isSum = weight === total && /^(total|sum)\b/i.test(text);
    if (isSum || !weight) {
      notes.push(`Left out, because ${isSum ? "it is a sum" : "its weight is 0"}: “${excerpt(text)}”.`);
      return [];
    }
    total += weight;
    return { min: total - weight + 1, max: total, text };
  });
}
