import type { VNode } from "preact";
import { addTable } from "../../app/tables.ts";
import { OWN_COLLECTION } from "../../storage/records.ts";
import { go } from "../shell/router.ts";

/** The ways to add to a collection. An import chooses its own. */
export function Making({ collection = OWN_COLLECTION }: { collection?: string }): VNode {
  return (
    <>
      {collection === OWN_COLLECTION && (
        <a class="button answer making" href="#/tables/import">
          Import
        </a>
      )}
      <button type="button" class="making" onClick={() => go(`tables/${addTable(collection)}/edit`)}>
        New table
      </button>
      <a class="button making" href={`#/procedures/new?collection=${collection}`}>
        New procedure
      </a>
    </>
  );
}
