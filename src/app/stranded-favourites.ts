// A table that is deleted and imported again has a new id. Its favourites find it by its name and its collection's.
import { edit, type Refusal, together } from "../storage/change.ts";
import { recall } from "../storage/memory.ts";
import { commit } from "../storage/sync.ts";
import { nameKey } from "../tables/links.ts";
import { type Taken, takenIn } from "./deleted.ts";
import { favouritesInOrder } from "./favourites.ts";
import { isOwn, library } from "./library.ts";
import { meet, needAll, needLibrary, needRecords } from "./preparing.ts";
import { isDeleted } from "./recent.ts";
import { listDeleted } from "./recently-deleted.ts";
import { rollableIn } from "./rules.ts";

interface Named {
  name: string;
  collection?: string;
}

const NOUNS = ["table", "procedure", "collection"];

/** The tables, procedures and collections in Recently deleted by id, each as it was last. */
async function readGone(): Promise<Map<string, Named>> {
  const lines = (await listDeleted()).filter(({ noun }) => NOUNS.includes(noun)).reverse();
  await meet(needAll(needLibrary, needRecords(lines.map(({ id }) => ({ store: "deleted", id })))));
  const taken: Taken[] = lines.flatMap(({ id }) => takenIn(recall("deleted", id)));
  return new Map(taken.flatMap((one) => ("store" in one ? [[one.record.id, one.record as Named]] : [])));
}

/** A namesake in another collection is another book's table, and is left alone. */
export async function rescueFavourites(): Promise<Refusal> {
  const gone = await readGone();
  const addressOf = ({ name, collection = "" }: Named) =>
    nameKey(`${(recall("collections", collection) ?? gone.get(collection))?.name ?? collection}/${name}`);
  const changes = favouritesInOrder.value.flatMap(({ id, rule }) => {
    const old = isDeleted(rule) && gone.get(rollableIn(rule) ?? "");
    const [heir, another] = old
      ? library.value.all().filter((one) => isOwn(one.id) && addressOf(one) === addressOf(old))
      : [];
    if (!heir || another) return [];
    return edit("favourites", id, () => ({
      rule: `${recall("tables", heir.id) ? "table" : "procedure"}/${heir.id}`,
    }));
  });
  return commit(together(changes));
}
