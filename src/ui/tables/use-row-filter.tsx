import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { rowsAt } from "../../tables/look-up.ts";
import type { Row } from "../../tables/table.ts";
import { matcher, SearchBox } from "../controls/search.tsx";
import { useQuery } from "./list-place.tsx";

const SEARCHABLE_FROM = 20;

/** A search box for a long table, and the rows that match it by text or by number. */
export function useRowFilter(rows: Row[]): [box: VNode | false, matching: Row[]] {
  const [query, setQuery] = useQuery();
  const matching = useMemo(() => {
    if (!query.trim()) return rows;
    const matches = matcher(query);
    return [
      ...new Set([
        ...(/^-?\d+$/.test(query) ? rowsAt(rows, Number(query)) : []),
        ...rows.filter((row) => matches(row.text)),
      ]),
    ];
  }, [rows, query]);
  return [
    (!!query || rows.length >= SEARCHABLE_FROM) && (
      <SearchBox key="search" label="Search rows" value={query} onInput={setQuery} />
    ),
    matching,
  ];
}
