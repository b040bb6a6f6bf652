import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { collections, type Item, nearestFirst } from "../../app/collections.ts";
import { LongList } from "../controls/long-list.tsx";
import { SearchBox } from "../controls/search.tsx";
import { whereabouts } from "./items.tsx";
import { findByName } from "./use-search.ts";
import "./tables.css";

/** A choice that is no one table. */
export interface Offer {
  name: string;
  detail?: string;
  id?: undefined;
}

interface Props {
  /** This collection's come first. */
  near?: string;
  accepts?(item: Item): boolean;
  /** What goes above the tables that were found. */
  offers?(query: string, found: Item[]): Offer[];
  onPick(picked: Item | Offer): void;
  onCancel(): void;
}

/** Chooses one among all tables and procedures. */
export function TablePicker({ near, accepts = () => true, offers, onPick, onCancel }: Props): VNode {
  const [query, setQuery] = useState("");
  const found = useMemo(
    () => findByName(query, nearestFirst(near)).filter(accepts),
    [query, collections.value],
  );
  const listed = [...(offers?.(query.trim(), found) ?? []), ...found];
  return (
    <div class="table-picker">
      <div class="row sticky">
        <SearchBox label="Search tables" value={query} onInput={setQuery} />
        <button type="button" class="quiet" onClick={onCancel}>
          Cancel
        </button>
      </div>
      {!listed.length && <p class="hint">No table has that name.</p>}
      <LongList items={listed}>
        {(one) => (
          <button type="button" class="item entry" key={one.id ?? one.name} onClick={() => onPick(one)}>
            <span>{one.name} </span>
            <small>{one.id === undefined ? one.detail : whereabouts(one)}</small>
          </button>
        )}
      </LongList>
    </div>
  );
}
