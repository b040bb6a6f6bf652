// What a roll does to its caster, its decks and its counts, and the taking back of it.
import type { Draw } from "../engine/roller.ts";
import type { Kept } from "../engine/scene.ts";
import type { Ledger, Refusal } from "../storage/change.ts";
import type { Entry } from "../storage/records.ts";
import { amended, amendmentsIn } from "./amendments.ts";
import { readValue, writeValue } from "./setup.ts";

/** Rolls only ever append to a caster's list, so the count and the last id say whether anything came or went since. */
export const revisionOf = (kept: Kept[]): string => `${kept.length}:${kept.at(-1)?.id ?? ""}`;

const stands = (reason: string): string => `${reason}, so the roll has to stand as it is.`;

export const casterGone = ({ caster }: Pick<Entry, "caster">): string =>
  `${caster?.name} has been deleted. Bring them back from Recently deleted to change this roll.`;

const tablesIn = (draws: Draw[] = []): string[] => [...new Set(draws.map(({ table }) => table))];

/** Why the caster or a count is no longer as the roll left it, or as it found it. */
function movedOn({ get }: Ledger, entry: Entry, since: "before" | "after"): Refusal {
  const { caster, kept, adjustments = [] } = entry;
  const present = caster && get("casters", caster.id);
  if (caster && !present)
    return kept.length || adjustments.some(({ store }) => store === "casters")
      ? casterGone(entry)
      : undefined;
  if (present && kept.length && revisionOf(present.kept) !== entry[since])
    return stands(`${present.name} has changed since this roll`);
  const count = adjustments.find((one) => one.isCount && readValue(get, one) !== one[since]);
  return count && stands(`The count “${count.key}” has changed since this roll`);
}

/** Undoes a roll's consequences. Gives the entry with the player's amendments, and only the rows it still held. */
export function takeBack(ledger: Ledger, entry: Entry): Entry | string {
  const refusal = movedOn(ledger, entry, "after");
  if (refusal) return refusal;
  const { get, put } = ledger;
  let { amendments } = entry;
  const caster = entry.caster && get("casters", entry.caster.id);
  if (caster && entry.kept.length) {
    amendments = amendmentsIn(caster.kept, entry.kept, amendments);
    const others = caster.kept.filter(({ id }) => !entry.kept.some((kept) => kept.id === id));
    put("casters", { ...caster, kept: others });
  }
  // A value that the player has set since is theirs.
  for (const adjustment of entry.adjustments ?? [])
    if (readValue(get, adjustment) === adjustment.after) writeValue(ledger, adjustment, adjustment.before);
  const drawn = entry.drawn?.filter(({ table, row }) =>
    get("decks", table)?.drawn.some(({ id, by }) => id === row && by === entry.id),
  );
  for (const id of tablesIn(drawn))
    put("decks", { id, drawn: get("decks", id)?.drawn.filter(({ by }) => by !== entry.id) ?? [] });
  return { ...entry, amendments, drawn };
}

/** Gives a roll its consequences. Of its rows, only those in `draws` leave their decks. */
export function putInForce(ledger: Ledger, entry: Entry, draws: Draw[] = entry.drawn ?? []): Refusal {
  const refusal = movedOn(ledger, entry, "before");
  if (refusal) return refusal;
  const { get, put } = ledger;
  const caster = entry.caster && get("casters", entry.caster.id);
  if (caster && entry.kept.length)
    put("casters", { ...caster, kept: [...caster.kept, ...amended(entry.kept, entry.amendments)] });
  for (const adjustment of entry.adjustments ?? [])
    if (readValue(get, adjustment) === adjustment.before) writeValue(ledger, adjustment, adjustment.after);
  for (const id of tablesIn(draws)) {
    const earlier = get("decks", id)?.drawn ?? [];
    const rows = draws.flatMap(({ table, row }) => (table === id ? row : []));
    if (earlier.some(({ id }) => rows.includes(id)))
      return "Its row has been drawn again since, so the roll stays undone.";
    put("decks", { id, drawn: [...earlier, ...rows.map((id) => ({ id, by: entry.id }))] });
  }
}
