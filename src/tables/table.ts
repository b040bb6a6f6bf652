import type { RowDraft } from "./draft.ts";

export type Row = RowDraft;

/** One type for built-in tables and the player's own. */
export interface Table {
  id: string;
  name: string;
  /** Dice notation, which may hold variables: `1d20 + (rank)`. */
  die: string;
  rows: Row[];
  noRepeats?: boolean;
  /** Unmarked dice in its rows are something granted, like a bite for 1d10, and are not offered. */
  grantsDice?: boolean;
}

/** Finds a table by its id or, failing that, its name. */
export type FindTable = (id: string) => Table | undefined;

/** Rows for a built-in table, each given as its highest total, name and description. */
export function rowsFrom(
  first: number,
  list: readonly (readonly [number, string, string?, ...unknown[]])[],
): Row[] {
  return list.map(([max, name, description], index) => ({
    min: (list[index - 1]?.[0] ?? first - 1) + 1,
    max,
    text: description ? `${name}\n${description}` : name,
  }));
}
