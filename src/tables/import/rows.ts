import { plainDie } from "../../dice/notation.ts";
import { dieFor, fitsDigits, reachOf, spanOf } from "../die-for.ts";
import type { RowDraft } from "../draft.ts";
import { type ColumnGroup, isDash } from "./columns.ts";
import { rangeFromDate, readRange } from "./range.ts";
import { excerpt } from "./sheet.ts";

/** The first column is the row's name, and the rest follow under their headers. */
function textOf(cells: string[], header: string[], columns: number[]): string {
  const [first = 0, ...others] = columns;
  const labelled = (column: number) =>
    (header[column] && !/^(description|text|effect|details?|result)$/i.test(header[column])
      ? `${header[column]}: `
      : "") + cells[column];
  return [
    cells[first],
    others
      .filter((column) => cells[column])
      .map(labelled)
      .join(" · "),
  ]
    .filter(Boolean)
    .join("\n");
}

export function keyedRows(
  body: string[][],
  header: string[],
  { key = 0, keyEnd, texts, name }: ColumnGroup,
  notes: string[],
): RowDraft[] {
  const rows: RowDraft[] = [];
  const dates: string[] = [];
  for (const cells of body) {
    const end = keyEnd === undefined ? "" : cells[keyEnd];
    const label = end ? `${cells[key]} to ${end}` : (cells[key] ?? "");
    if (name !== undefined && (!label || isDash(label))) continue;
    const text = textOf(cells, header, texts);
    const last = rows.at(-1);
    const written = readRange(label.replace(/^\+/, ""));
    const range = written ?? rangeFromDate(label, (last?.max ?? 0) + 1);
    if (range && !written) dates.push(label);
    if (range) rows.push({ ...range, text });
    else if (last && !label && text) last.text += `\n${text}`;
    else if (last && label && cells.length === 1 && /^\p{Ll}/u.test(label)) last.text += ` ${label}`;
    else if (label || text)
      notes.push(`Left out, because it has no number: “${excerpt(`${label} ${text}`.trim())}”.`);
  }
  if (dates.length)
    notes.push(
      `A spreadsheet turned some ranges into dates, such as “${dates[0]}”. They were turned back: check them.`,
    );
  return rows;
}

/** Unnumbered rows take the totals of the stated dice if they match in number, and otherwise count from 1. */
export function listRows(
  body: string[][],
  header: string[],
  { texts }: ColumnGroup,
  die?: string,
): RowDraft[] {
  const all = body.map((cells) => textOf(cells, header, texts)).filter(Boolean);
  const reach = die ? reachOf(die) : undefined;
  return all.map((text, index) => {
    const total = reach?.size === all.length ? (reach.totals?.[index] ?? reach.low + index) : index + 1;
    return { min: total, max: total, text };
  });
}

/** On ten-sided dice a 0 is the highest total: moves a row numbered 0 or 00 there. */
export function withZeroOnTop(rows: RowDraft[], die: string | undefined): RowDraft[] {
  const [low, high] = spanOf(rows);
  const top = high + 1;
  const isLastRow = rows.at(-1)?.max === 0 && rows[0]?.min === 1;
  if (low !== 0 || !/^10+$/.test(`${top}`) || !(die ? die === `1d${top}` : isLastRow || top === 100))
    return rows;
  const zero = rows.filter(({ min }) => min === 0).map(({ text }) => ({ min: top, max: top, text }));
  return [
    ...rows.filter(({ max }) => max > 0).map((row) => ({ ...row, min: Math.max(1, row.min) })),
    ...zero,
  ];
}

/** The stated dice, read the way that the rows show was meant. */
export function settleDie(rows: RowDraft[], stated: string | undefined): string {
  const fitting = dieFor(rows);
  if (!stated || (fitting === "1d66" && /^[12]d6$/.test(stated))) return fitting;
  return stated === "1d66" && !fitsDigits(rows, 2) && fitting === plainDie(66) ? fitting : stated;
}
