import type { VNode } from "preact";
import { collections, inOrder, isHidden, type ListedCollection } from "../../app/collections.ts";
import { gameOf } from "../../app/rules.ts";
import { setSetting } from "../../storage/settings.ts";
import { IconButton } from "../controls/icon.tsx";
import { SearchBox } from "../controls/search.tsx";
import { Missing } from "../shell/not-found.tsx";
import { Screen } from "../shell/screen.tsx";
import { aboutGame } from "./about.ts";
import { openCollectionEditor } from "./collection-sheets.tsx";
import { Credit } from "./credit.tsx";
import { Hits } from "./hits.tsx";
import { countsIn, ItemLine } from "./items.tsx";
import { PlacedList, useQuery } from "./list-place.tsx";
import { Making } from "./making.tsx";
import { Sending } from "./sending.tsx";
import "./tables.css";

const SEARCHABLE_FROM = 8;

function CollectionPage({ collection }: { collection: ListedCollection }): VNode {
  const { id, name, isOwn } = collection;
  const [query, setQuery] = useQuery();
  const items = inOrder(collection);
  const game = gameOf({ game: id });
  return (
    <Screen
      title={name}
      subtitle={
        <small>
          {countsIn(items)}
          {isHidden(id) && " · hidden"}
        </small>
      }
      up="tables"
      actions={
        isOwn && <IconButton icon="edit" label="Edit collection" onClick={() => openCollectionEditor(id)} />
      }
      foot={isOwn && !query.trim() && <Making collection={id} />}
    >
      <Credit collection={game ? { ...collection, credit: aboutGame(game).credit } : collection} />
      <div class="row tools">
        <button type="button" class="quiet" onClick={() => setSetting(`hidden:${id}`, !isHidden(id))}>
          {isHidden(id) ? "Show" : "Hide"}
        </button>
        {items.length > 0 && <Sending name={name} ids={items.map((item) => item.id)} />}
      </div>
      {(query || items.length >= SEARCHABLE_FROM) && (
        <div class="sticky">
          <SearchBox label="Search this collection" value={query} onInput={setQuery} />
        </div>
      )}
      {!items.length && (
        <p class="hint">Nothing here yet. Write a table, import one, or move some from another collection.</p>
      )}
      {query.trim() ? (
        <Hits query={query.trim()} within={id} />
      ) : (
        <PlacedList items={items}>{(item) => <ItemLine item={item} />}</PlacedList>
      )}
    </Screen>
  );
}

export function CollectionScreen({ id }: { id: string }): VNode {
  const collection = collections.value.get(id);
  return collection ? <CollectionPage collection={collection} /> : <Missing noun="collection" id={id} />;
}
