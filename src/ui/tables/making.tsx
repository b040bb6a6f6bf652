import type { VNode } from "preact";
import { addTable } from "../../app/tables.ts";
import { go } from "../shell/router.ts";

/** The ways to add to a collection. */
export function Making({ collection }: { collection?: string }): VNode {
  const query = collection ? `?collection=${collection}` : "";
  return (
    <>
      <a class="button answer making" href={`#/tables/import${query}`}>
        Import
      </a>
      <button type="button" class="making" onClick={() => go(`tables/${addTable(collection)}/edit`)}>
        New table
      </button>
      <a class="button making" href={`#/procedures/new${query}`}>
        New procedure
      </a>
    </>
  );
}
