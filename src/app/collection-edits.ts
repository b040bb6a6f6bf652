// Making, editing and deleting collections, and moving things between them.
import { put, type Refusal, together } from "../storage/change.ts";
import { newId } from "../storage/ids.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import type { CollectionDraft } from "../tables/draft.ts";
import { type Listing, nameKey } from "../tables/links.ts";
import { collections, fullCredit, type ListedCollection } from "./collections.ts";
import { type Deletion, discard, takeAll, takeRecord } from "./deleted.ts";
import { bindLinksTo, rewriting, withBoundLinks } from "./relinking.ts";

/** An import finds its collection by name, so no two of the player's may share one. */
export function saveCollection(id: string, draft: CollectionDraft): Refusal {
  const [name, credit, licence] = [draft.name, draft.credit, draft.licence].map(
    (text) => text?.trim() || undefined,
  );
  if (!name) return "Give it a name.";
  const all = collections.peek();
  const isTaken = [...all.values()].some((other) => other.isOwn && nameKey(other.name) === nameKey(name));
  if (isTaken && nameKey(all.get(id)?.name ?? "") !== nameKey(name))
    return `You already have a collection called “${name}”.`;
  return commit(put("collections", { id, name, credit, licence }));
}

/** Where a copy goes. A credit must stay with the tables that it is for, so they get a collection that has it. */
export function homeForCopy({ collection }: Listing): string {
  const all = collections.peek();
  const from = all.get(collection);
  if (from?.isOwn) return collection;
  if (!from?.credit) return OWN_COLLECTION;
  const name = `${from.name} (house)`;
  const id = [...all.values()].find((other) => other.name === name)?.id ?? newId();
  if (!all.has(id)) commit(put("collections", { id, name, credit: fullCredit(from), licence: from.licence }));
  return id;
}

/** Links to them and from them lead where they did. */
export function moveTo(collection: string, moved: Listing[]): Refusal {
  const moves = moved.map(({ id }) => rewriting(id, (old) => ({ ...withBoundLinks(old), collection })));
  return bindLinksTo(...moved) ?? commit(together(moves));
}

/** It goes to one line of Recently deleted, with all that is in it. */
export function deleteCollection({ id, name, items }: ListedCollection): Deletion {
  const contents = items.map((item) => takeRecord(item.die ? "tables" : "procedures", item.id));
  return discard("collection", name, takeAll([takeRecord("collections", id), ...contents]));
}
