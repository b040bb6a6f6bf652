import type { VNode } from "preact";
import { collections, isHidden, type ListedCollection } from "../../app/collections.ts";
import { SearchBox } from "../controls/search.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { openNewCollection } from "./collection-sheets.tsx";
import { Hits } from "./hits.tsx";
import { CollectionLine } from "./items.tsx";
import { usePlace, useQuery } from "./list-place.tsx";
import { Making } from "./making.tsx";
import { openExport } from "./sending.tsx";
import { Slots } from "./slots.tsx";
import "./tables.css";

function Collections(): VNode {
  const all = [...collections.value.values()];
  const hidden = all.filter(({ id }) => isHidden(id));
  const own = all.flatMap((one) => (one.isOwn ? one.items.map(({ id }) => id) : []));
  usePlace();
  const line = (collection: ListedCollection) => (
    <li key={collection.id} data-place={all.indexOf(collection)}>
      <CollectionLine collection={collection} />
    </li>
  );
  return (
    <>
      <div class="row heading">
        <h2>Collections</h2>
        <button type="button" class="quiet" onClick={openNewCollection}>
          New collection
        </button>
      </div>
      <ul aria-label="Collections">{all.filter((one) => !hidden.includes(one)).map(line)}</ul>
      {hidden.length > 0 && (
        <details>
          <summary>Hidden ({hidden.length})</summary>
          <ul aria-label="Hidden">{hidden.map(line)}</ul>
        </details>
      )}
      <div class="row tools">
        <button type="button" class="quiet" onClick={() => openSheet("Use in the rules", () => <Slots />)}>
          Use in the rules
        </button>
        {own.length > 0 && (
          <button type="button" class="quiet" onClick={() => openExport({ name: "Fizzle tables", ids: own })}>
            Export all
          </button>
        )}
        <a class="button quiet" href="#/deleted">
          Recently deleted
        </a>
      </div>
    </>
  );
}

export function TablesScreen(): VNode {
  const [query, setQuery] = useQuery();
  return (
    <Screen title="Tables" foot={!query.trim() && <Making />}>
      <div class="sticky">
        <SearchBox label="Search tables and rows" value={query} onInput={setQuery} />
      </div>
      {query.trim() ? <Hits query={query.trim()} /> : <Collections />}
    </Screen>
  );
}
