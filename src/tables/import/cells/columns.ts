// Several columns of text are read across as one row, or each is a table, or each is rolled and they are combined.
import { COST } from "../score.ts";
import type { Grid } from "./grids.ts";

export type ColumnUse = "across" | "apart" | "combined";

export const COLUMN_LABELS: Record<ColumnUse, string> = {
  across: "One roll reads across the columns",
  combined: "Each column is rolled, and they are combined",
  apart: "Each column is a table of its own",
};

const SAYS_COMBINE =
  /\b(each|every|per|both) columns?\b|\bcombine\b|\bmix and match\b|\bonce (for|on|per) each\b|\bseparately\b/i;
const PIECE_HEADER =
  /^(first|last|second|given|family|sur|prefix|suffix|adjective|noun|start|part|word|syllable)/i;
const DETAIL_HEADER =
  /\b(descriptions?|effects?|details?|notes?|costs?|price|examples?|meaning|results?|types?|values?|rarity|rewards?|consequences?|outcomes?|damage|duration|source)\b/i;
const PHRASE = 32;

const averageLength = (cells: string[]): number => cells.join("").length / (cells.length || 1);

function filledIn({ rows }: Grid, column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? "").filter(Boolean);
}

/** The cost of each use of these columns. `about` is the table's title and the prose above it. */
export function columnCosts(grid: Grid, texts: number[], about: string): Partial<Record<ColumnUse, number>> {
  if (texts.length < 2) return { across: 0 };
  const names = texts.map((column) => grid.header[column] ?? "");
  const columns = texts.map((column) => filledIn(grid, column));
  const [first = "", second = ""] = names.map((name) => name.toLowerCase());
  const namesSum = first && `${about.toLowerCase()} `.includes(`${first} + ${second}`);
  if (SAYS_COMBINE.test(about) && /\bacross\b/i.test(about)) return { across: 0, combined: 0.5, apart: 2 };
  if (SAYS_COMBINE.test(about) || namesSum || /\p{L} \+ \p{L}/u.test(about.slice(0, 60)))
    return { across: 2, combined: 0, apart: 2 };

  const endsEarly = (column: number, at: number) =>
    grid.rows.findIndex(({ cells }) => !cells[column]) === columns[at]?.length;
  const hasHoles = texts.some(
    (column, at) => columns[at]?.length !== grid.rows.length && !endsEarly(column, at),
  );
  const isWordList = (cells: string[]) =>
    averageLength(cells) < PHRASE &&
    !cells.every((cell) => /\w\.$/.test(cell)) &&
    cells.filter((cell) => /^\W?\d/.test(cell)).length * 2 < cells.length &&
    new Set(cells).size > cells.length * 0.8;
  // "Level 1" and "Level 2" are the same thing for different occasions.
  const areAlike =
    first && new Set(names.map((name) => name.replace(/\P{L}/gu, ""))).size === 1 && first !== second;
  if (areAlike && !hasHoles && !columns.every(isWordList)) return { across: 1, combined: 2, apart: 0 };
  if (hasHoles || !columns.every(isWordList) || names.some((name) => DETAIL_HEADER.test(name)))
    return { across: 0, combined: COST.unlikely, apart: COST.unlikely };
  // Notes may stop short, but not in every column at a different row.
  if (new Set(columns.map(({ length }) => length)).size > 2) return { across: 2, combined: 2, apart: 0 };
  if (texts.some(endsEarly)) return { across: 1, combined: 1, apart: 0 };
  const arePieces = names.every((name) => PIECE_HEADER.test(name));
  if (arePieces) return { across: 1, combined: 0, apart: 2 };
  return areAlike ? { across: 1, combined: 1.2, apart: 0 } : { across: 0, combined: 1, apart: 1.2 };
}

export interface Piece {
  name: string;
  link: string;
  texts: string[];
}

/** The text of the row that rolls each piece: a few short ones make a phrase, and others a list. */
export function combinedText(pieces: Piece[]): string {
  if (pieces.length > 3 || pieces.some(({ texts }) => averageLength(texts) > PHRASE / 2))
    return pieces.map(({ name, link }) => (name ? `${name}: ${link}` : link)).join(" · ");
  const isEnding = ({ name, texts }: Piece) =>
    /suffix|syllable|ending/i.test(name) && texts.every((text) => !/^\p{Lu}/u.test(text));
  return pieces.map((piece, at) => (at && !isEnding(piece) ? " " : "") + piece.link).join("");
}

/** A code, a level or a price says little on its own, so the first column of words goes before it. */
export function nameFirst(grid: Grid, texts: number[]): number[] {
  const hasWords = (column: number) =>
    !/^(cost|price|notes?)$/i.test(grid.header[column] ?? "") &&
    filledIn(grid, column).some((cell) => /\p{L}{2}/u.test(cell));
  const isAmount = !grid.header.length && texts.length === 2;
  const name = texts.length > 1 && !isAmount ? texts.find(hasWords) : undefined;
  return name === undefined ? texts : [name, ...texts.filter((column) => column !== name)];
}

/** The first column is the row's name, and the rest follow under their headers. */
export function rowText(cells: string[], header: string[], [first = 0, ...others]: number[]): string {
  const isLabelled = (name = "") => name && !/^(description|desc|text|effect|details?|result)$/i.test(name);
  const details = others
    .filter((column) => cells[column])
    .map((column) => (isLabelled(header[column]) ? `${header[column]}: ` : "") + cells[column]);
  const isAmount = !header.length && /^\d+$/.test(cells[first] ?? "");
  return [cells[first], details.join(" · ")].filter(Boolean).join(isAmount ? " " : "\n");
}
