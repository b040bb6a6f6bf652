// Version 1 kept no trace of a healed wound or a reset deck, except that the roll behind it is still in History.
import type { Entry, Records, Store } from "../records.ts";

export type FindRoll = (id: string) => Promise<Entry | undefined>;

function itemsWithRolls(record: Records[Store]): [item: string, roll: string][] {
  if ("party" in record) return record.kept.map(({ id }) => [`kept/${id}`, id.replace(/\..*/s, "")]);
  if ("result" in record || !("drawn" in record)) return [];
  return record.drawn.map(({ id, by }) => [`drawn/${id}`, by]);
}

const leaves = ({ kept, drawn = [] }: Entry): string[] => [
  ...kept.map(({ id }) => `kept/${id}`),
  ...drawn.map(({ row }) => `drawn/${row}`),
];

/** The items of the holder's record that the other side must have had too. */
export async function onceHad(
  record: Records[Store],
  holders: FindRoll,
  others: FindRoll,
): Promise<Set<string>> {
  const found = itemsWithRolls(record).map(async ([item, id]) => {
    const [held, other] = await Promise.all([holders(id), others(id)]);
    const isCurrent = other && (other.updated ?? 0) >= (held?.updated ?? 0);
    return isCurrent && leaves(other).includes(item) ? [item] : [];
  });
  return new Set((await Promise.all(found)).flat());
}
