import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isOwn, library } from "../../app/library.ts";
import type { Procedure } from "../../engine/procedure/procedure.ts";
import { nameKey } from "../../tables/links.ts";
import { LongList } from "../controls/long-list.tsx";
import { matcher, SearchBox } from "../controls/search.tsx";
import { choicesIn } from "./names.ts";

export interface Pickable {
  /** A name that is made from a choice has none. */
  id?: string;
  name: string;
  detail?: string;
}

/** "(terrain) beasts", where there are Forest beasts and Swamp beasts. */
function families({ steps }: Procedure): Pickable[] {
  return choicesIn(steps).flatMap(({ name: choice, options }) => {
    const found = new Map<string, string[]>();
    for (const { name } of library.value.all()) {
      const option = options.find((word) => ` ${name} `.toLowerCase().includes(` ${word.toLowerCase()} `));
      const at = option ? name.toLowerCase().indexOf(option.toLowerCase()) : -1;
      if (!option || at < 0) continue;
      const family = `${name.slice(0, at)}(${choice})${name.slice(at + option.length)}`;
      found.set(family, [...(found.get(family) ?? []), name]);
    }
    return [...found]
      .filter(([, members]) => members.length > 1)
      .map(([name, members]) => ({ name, detail: members.slice(0, 3).join(", ") }));
  });
}

/** Those in the procedure's own collection come first, then the rest of the player's. */
function pickablesFor(procedure: Procedure): Pickable[] {
  const rank = (id: string, collection: string) =>
    collection === procedure.collection ? 0 : isOwn(id) ? 1 : 2;
  const others = library.value
    .all()
    .filter(({ id }) => id !== procedure.id)
    .map(({ id, name, collection }) => ({ id, name, order: `${rank(id, collection)}${nameKey(name)}` }));
  return [...families(procedure), ...others.sort((a, b) => (a.order < b.order ? -1 : 1))];
}

interface Props {
  procedure: Procedure;
  onPick(table: Pickable): void;
  onCancel(): void;
}

export function TablePicker({ procedure, onPick, onCancel }: Props): VNode {
  const [query, setQuery] = useState("");
  const all = useMemo(() => pickablesFor(procedure), [procedure.id]);
  const matches = matcher(query);
  const found = all.filter(({ name }) => matches(name));
  const typed = query.trim();
  const listed = found.length
    ? found
    : [{ name: typed, detail: "No such table yet. Link to it, and make it later." }];
  return (
    <div class="table-picker">
      <div class="pinned">
        <SearchBox label="Search tables" value={query} onInput={setQuery} />
        <button type="button" class="quiet" onClick={onCancel}>
          Cancel
        </button>
      </div>
      <LongList<Pickable> items={listed}>
        {(table) => (
          <button
            type="button"
            class="option item"
            key={table.id ?? table.name}
            onClick={() => onPick(table)}
          >
            <span>{table.name} </span>
            <small>{table.detail}</small>
          </button>
        )}
      </LongList>
    </div>
  );
}
