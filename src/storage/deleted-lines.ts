// The lines of Recently deleted, as far as storage needs to understand them.
import { newEntryId } from "./ids.ts";
import { type Records, STORES, type Store } from "./records.ts";

export type Line = Records["deleted"];
export type TakenRecord = { store: Store; record: Records[Store] };

export const KEPT_DAYS = 30;

export const hasExpired = ({ time }: Line): boolean => time < Date.now() - KEPT_DAYS * 24 * 60 * 60 * 1000;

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
