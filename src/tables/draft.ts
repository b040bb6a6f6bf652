import type { Span } from "./span.ts";

export const MAX_ROWS = 50_000;

export interface RowDraft extends Span {
  /** A first line that is followed by more is the row's name. Dice and links go in [[double brackets]]. */
  text: string;
}

export interface Named {
  name: string;
  /** What links in the same file call it, where a namesake is there too. */
  alias?: string;
}

/** A table as it is written, imported and exported: no ids, and links by name. */
export interface TableDraft extends Named {
  /** Dice notation, which may hold variables: `1d20 + (rank)`. */
  die: string;
  rows: RowDraft[];
  noRepeats?: boolean;
}

/** A procedure in its text form, without the heading. */
export interface ProcedureDraft extends Named {
  text: string;
}

export interface CollectionDraft {
  name: string;
  credit?: string;
  licence?: string;
}

/** What a file holds of one collection. */
export interface Bundle {
  collection?: CollectionDraft;
  tables: TableDraft[];
  procedures: ProcedureDraft[];
}
