import type { RowDraft, TableDraft } from "./draft.ts";
import type { Listing } from "./links.ts";
import { type FindId, parseText } from "./parse-text.ts";
import { type Again, readAgain } from "./roll-again.ts";
import type { Span } from "./span.ts";
import { type NameOf, type Text, typedText } from "./text.ts";

export interface Row extends Span, Text {
  /** Unique in its table, and the same through any edit. */
  id: string;
  again?: Again;
}

/** One type for built-in tables and the player's own. */
export interface Table extends Listing {
  /** Dice notation, which may hold variables: `1d20 + (rank)`. */
  die: string;
  rows: Row[];
  noRepeats?: boolean;
  /** The player typed the die, so it no longer follows the rows. */
  hasTypedDie?: boolean;
  /** The id of the built-in table that this is a house version of. */
  copyOf?: string;
}

export const spanOnly = ({ min, max, open }: Span): Span => (open ? { min, max, open } : { min, max });

/** The one place where a row's words are read. */
export function parseRow(draft: RowDraft, id: string, find: FindId, offersDice = true): Row {
  const again = readAgain(draft.text);
  const text = again ? { text: draft.text, again } : parseText(draft.text, find, offersDice);
  return { id, ...spanOnly(draft), ...text };
}

/** Each row's id is the prefix and its place. */
export const parseRows = (drafts: RowDraft[], idPrefix: string, find: FindId): Row[] =>
  drafts.map((draft, index) => parseRow(draft, idPrefix + index.toString(36), find));

export function draftOf({ name, die, noRepeats, rows }: Table, nameOf?: NameOf): TableDraft {
  return {
    name,
    die,
    noRepeats,
    rows: rows.map((row) => ({ ...spanOnly(row), text: typedText(row, nameOf) })),
  };
}

/** Names a row among all tables. A house version's rows count as the original's. */
export const sourceOf = (table: Table, row: Row): string => `${table.copyOf ?? table.id}/${row.id}`;
