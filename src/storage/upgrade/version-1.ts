// The records of database 1 and backup 1, where they differ from today's.
import type { DiceLine, Result } from "../../engine/result.ts";
import type { Creature, Kept } from "../../engine/scene.ts";
import type { Caster, Entry, Records, StoredTable } from "../records.ts";

/** Something on a caster, or a drawn row: its first total, and its first 40 characters as the label. */
export type OldMark = Pick<Kept, "id" | "kind" | "label" | "row" | "level" | "detail">;
export type OldCreature = Omit<Creature, "id">;
export type OldTable = Omit<StoredTable, "collection">;
export type OldCaster = Omit<Caster, "kept" | "party"> & { marks: OldMark[]; party: OldCreature[] };
export type OldDeck = Omit<Records["decks"], "drawn"> & { marks: OldMark[] };

export type OldEntry = Omit<Entry, "result" | "kept" | "bystanders"> & {
  result: Omit<Result, "trail" | "parts"> & { steps: DiceLine[] };
  marks: OldMark[];
  bystanders?: OldCreature[];
  /** The id of the table that its marks were drawn from. */
  deck?: string;
  /** Scores that were changed because of it. Undo and Put back swapped these with the caster's. */
  scores?: Record<string, number>;
};

export const OLD_STORES = [
  "history",
  "favourites",
  "casters",
  "tables",
  "decks",
  "setups",
  "settings",
] as const;

export interface OldContents {
  history: OldEntry[];
  favourites: Records["favourites"][];
  casters: OldCaster[];
  tables: OldTable[];
  decks: OldDeck[];
  setups: Records["setups"][];
  settings: Records["settings"][];
}

/** Ids come from the data alone, so that two devices that upgrade the same records agree on them. */
export function idMaker(): (stem: string) => string {
  const uses = new Map<string, number>();
  return (stem) => {
    const count = (uses.get(stem) ?? 0) + 1;
    uses.set(stem, count);
    return count > 1 ? `${stem}-${count}` : stem;
  };
}

/** Gives nothing for a record too damaged to be converted. */
export function attempt<T>(convert: () => T): T | undefined {
  try {
    return convert();
  } catch {
    return undefined;
  }
}
