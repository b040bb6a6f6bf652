// Tables and procedures as they leave the app: with all that they link to, and links by name.
import { linkedFrom } from "../engine/linked.ts";
import { mapWords } from "../engine/procedure/procedure.ts";
import { writeSteps } from "../engine/procedure/write-steps.ts";
import { isTable } from "../engine/scene.ts";
import { recall } from "../storage/memory.ts";
import { OWN_COLLECTION } from "../storage/records.ts";
import { aliasesFor } from "../tables/aliases.ts";
import type { Bundle, CollectionDraft } from "../tables/draft.ts";
import { draftOf } from "../tables/table.ts";
import type { NameOf, Text } from "../tables/text.ts";
import { OWN_NAME } from "./import-homes.ts";
import { builtIns, library, nameOf } from "./library.ts";
import { bound } from "./tables.ts";

function collectionOf({ id, collection }: { id: string; collection: string }): CollectionDraft {
  const spareName = collection === OWN_COLLECTION ? OWN_NAME : (builtIns.get(id)?.game.name ?? collection);
  const { name = spareName, credit, licence } = recall("collections", collection) ?? {};
  return { name, ...(credit && { credit }), ...(licence && { licence }) };
}

/** One bundle for each collection that is reached. `toMarkdown` writes them so that they come back exactly. */
export function bundlesFor(ids: string[]): Bundle[] {
  const among = library.peek();
  const { reached } = linkedFrom(
    ids.flatMap((id) => among.open(id) ?? []),
    among,
  );
  const aliases = aliasesFor(reached);
  const linkName: NameOf = (id) => aliases.get(id) ?? nameOf(id);
  const bundles = new Map<string, Bundle>();
  for (const item of reached) {
    const bundle = bundles.get(item.collection) ?? {
      collection: collectionOf(item),
      tables: [],
      procedures: [],
    };
    bundles.set(item.collection, bundle);
    const alias = aliases.get(item.id);
    const bind = <T extends Text>(text: T) => bound(text, item.collection);
    if (isTable(item))
      bundle.tables.push({ ...draftOf({ ...item, rows: item.rows.map(bind) }, linkName), alias });
    else
      bundle.procedures.push({
        name: item.name,
        alias,
        text: writeSteps(mapWords(item.steps, bind), linkName),
      });
  }
  return [...bundles.values()];
}
