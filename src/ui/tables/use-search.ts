import { useLayoutEffect, useState } from "preact/hooks";
import { sendFor } from "../../app/bundled.ts";
import {
  collections,
  type Item,
  inOrder,
  type ListedCollection,
  nearestFirst,
} from "../../app/collections.ts";
import { library } from "../../app/library.ts";
import { meet, needArrivals } from "../../app/preparing.ts";
import { textsOf } from "../../engine/linked.ts";
import { recall } from "../../storage/memory.ts";
import { nameKey } from "../../tables/links.ts";
import type { Row } from "../../tables/table.ts";
import type { Text } from "../../tables/text.ts";
import { matcher } from "../controls/search.tsx";

export type Hit = { collection: ListedCollection } | { item: Item; text?: Text | Row };

export interface Found {
  hits: Hit[];
  state: "searching" | "done" | "cut short";
}

const SLICE_MS = 8;
const MAX_ROW_HITS = 500;

/** The best first: the very name, a word's beginning, anywhere in the name, then with its collection's name. */
export function findByName(query: string, among: ListedCollection[]): Item[] {
  const [matches, key] = [matcher(query), nameKey(query)];
  const rankOf = (name: string) => (name === key ? 0 : ` ${name}`.includes(` ${key}`) ? 1 : 2);
  const ranks: [Item[], Item[], Item[], Item[]] = [[], [], [], []];
  for (const collection of among) {
    for (const item of inOrder(collection)) {
      if (matches(item.name)) ranks[rankOf(item.name.toLowerCase())].push(item);
      else if (matches(`${item.name} ${item.section ?? ""} ${collection.name}`)) ranks[3].push(item);
    }
  }
  return ranks.flat();
}

function findInRows(query: string): (item: Item) => Hit[] {
  const matches = matcher(query);
  return (item) => {
    // Most can be ruled out without parsing their rows. JSON escapes quotes and backslashes.
    const json = recall("tables", item.id)?.rows ?? recall("procedures", item.id)?.steps;
    const rollable = (!json || /["\\]/.test(query) || matches(json)) && library.peek().open(item.id);
    return (rollable ? textsOf(rollable) : []).flatMap((text) => (matches(text.text) ? { item, text } : []));
  };
}

/** Gives names at once, then rows a few milliseconds at a time, so that typing stays smooth. */
async function search(query: string, within: string | undefined, report: (found: Found) => boolean) {
  const among = nearestFirst().filter(({ id }) => id === (within ?? id));
  const matches = matcher(query);
  const named: Hit[] = [
    ...among.flatMap((collection) => (!within && matches(collection.name) ? { collection } : [])),
    ...findByName(query, among).map((item) => ({ item })),
  ];
  const hitsIn = findInRows(query);
  let rows: Hit[] = [];
  let sliceEnd = 0;
  for (const collection of among) {
    sendFor(collection.id);
    for (const item of inOrder(collection)) {
      if (performance.now() > sliceEnd || needArrivals()) {
        if (!report({ hits: named.concat(rows), state: "searching" })) return;
        await meet(needArrivals);
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
      rows = rows.concat(hitsIn(item));
      if (rows.length > MAX_ROW_HITS)
        return report({ hits: named.concat(rows.slice(0, MAX_ROW_HITS)), state: "cut short" });
    }
  }
  report({ hits: named.concat(rows), state: "done" });
}

/** Going back to a search shows its hits at once, so that its place can be found again. */
let last: { key: string; listed: unknown; found: Found } | undefined;

/** Searches names, rows and steps: everywhere, or in one collection. */
export function useSearch(query: string, within?: string): Found {
  const [key, listed] = [`${within} ${query}`, collections.value];
  const known = last?.key === key ? last : undefined;
  const [found, setFound] = useState<Found>(known?.found ?? { hits: [], state: "searching" });
  useLayoutEffect(() => {
    if (known?.listed === listed && known.found.state !== "searching") return setFound(known.found);
    let isWanted = true;
    search(query, within, (found) => {
      if (!isWanted) return false;
      const isNews =
        last?.key !== key || found.state !== "searching" || found.hits.length > last.found.hits.length;
      if (isNews) {
        last = { key, listed, found };
        setFound(found);
      }
      return true;
    });
    return () => {
      isWanted = false;
    };
  }, [key, listed]);
  return found;
}
