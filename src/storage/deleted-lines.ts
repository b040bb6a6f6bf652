// The lines of Recently deleted, as far as storage needs to understand them.
import { newEntryId } from "./ids.ts";
import { type Records, STORES, type Store } from "./records.ts";

export type Line = Records["deleted"];
export type TakenRecord = { store: Store; record: Records[Store] };

export const KEPT_DAYS = 30;

const DAY_MS = 24 * 60 * 60 * 1000;

export const daysLeft = ({ time }: Pick<Line, "time">): number =>
  Math.ceil(KEPT_DAYS - Math.max(0, Date.now() - time) / DAY_MS);

export const hasExpired = (line: Pick<Line, "time">): boolean => daysLeft(line) <= 0;

/** The whole records in a line. Undefined if it is damaged. */
export function recordsIn({ contents }: Line): TakenRecord[] | undefined {
  try {
    const taken: Partial<TakenRecord>[] = JSON.parse(contents);
    return taken.filter((one): one is TakenRecord => STORES.includes(one.store as Store) && !!one.record?.id);
  } catch {
    return undefined;
  }
}

export function lineFor(noun: string, name: string, taken: TakenRecord[]): Line {
  const time = Date.now();
  return { id: newEntryId(time), time, noun, name, contents: JSON.stringify(taken) };
}

// A cleared History is too large for one line, so it is kept in pieces. Their ids say which deletion they
// belong to and how many rolls they hold, so that it can be listed without being read.
export const pieceId = (deletion: string, index: number, count: number): string =>
  `${deletion}/${index}/${count}`;

export const deletionOf = (id: string): string => id.split("/")[0] ?? id;

/** Zero for a line that is no piece. */
export const rollsInPiece = (id: string): number => Number(id.split("/")[2]) || 0;

export const piecesOf = (deletion: string): IDBKeyRange =>
  IDBKeyRange.bound(`${deletion}/`, `${deletion}/\uffff`);
