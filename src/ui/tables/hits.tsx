import type { VNode } from "preact";
import { collectionName } from "../../app/collections.ts";
import { plural } from "../../dice/wording.ts";
import { rangeLabel } from "../../tables/span.ts";
import { CollectionLine, ItemLine } from "./items.tsx";
import { PlacedList } from "./list-place.tsx";
import { readable } from "./row-text.tsx";
import { type Hit, useSearch } from "./use-search.ts";

function HitLine({ hit }: { hit: Hit }): VNode {
  if ("collection" in hit) return <CollectionLine collection={hit.collection} />;
  const { item, text } = hit;
  if (!text) return <ItemLine item={item} saysWhere />;
  const row = "min" in text && text;
  return (
    <a class="item entry" href={row ? `#/tables/${item.id}?row=${row.min}` : `#/procedure/${item.id}`}>
      <span class="clipped">{readable(text)} </span>
      <small>
        {collectionName(item.collection)} · {item.name} · {row ? rangeLabel(row) : "a step"}
      </small>
    </a>
  );
}

export function Hits({ query, within }: { query: string; within?: string }): VNode {
  const { hits, state } = useSearch(query, within);
  const count = plural(hits.length, "match", "matches");
  const words = {
    searching: "Searching…",
    done: count,
    "cut short": `The first ${count}. Type more for fewer.`,
  };
  return (
    <>
      <output class="muted">{words[state]}</output>
      <PlacedList items={hits}>{(hit) => <HitLine hit={hit} />}</PlacedList>
    </>
  );
}
