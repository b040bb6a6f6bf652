import type { Span } from "./span.ts";

export const MAX_ROWS = 50_000;

export interface RowDraft extends Span {
  /** A first line that is followed by more is the row's name. Dice and links go in [[double brackets]]. */
  text: string;
}

/** A table as it is written, imported and exported: no ids, and links by name. */
export interface TableDraft {
  name: string;
  /** Dice notation, which may hold variables: `1d20 + (rank)`. */
  die: string;
  rows: RowDraft[];
  noRepeats?: boolean;
}

/** A procedure in its text form, without the heading. */
export interface ProcedureDraft {
  name: string;
  text: string;
}

export interface CollectionDraft {
  name: string;
  credit?: string;
  licence?: string;
}
