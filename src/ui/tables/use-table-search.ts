import { useLayoutEffect, useState } from "preact/hooks";
import { findTable, library } from "../../app/library.ts";
import { memory } from "../../storage/memory.ts";
import type { Row, Table } from "../../tables/table.ts";
import { matcher } from "../controls/search.tsx";

export interface Hit {
  table: Table;
  /** Absent when it is the table's name that matches. */
  row?: Row;
}

const SLICE_MS = 12;

/** Searches names and rows a few milliseconds at a time, so that typing stays smooth over hundreds of tables. */
export function useTableSearch(query: string): { hits: Hit[]; isDone: boolean } {
  const [state, setState] = useState({ hits: [] as Hit[], isDone: true });
  const stored = memory.tables.value;
  useLayoutEffect(() => {
    if (!query) return;
    const matches = matcher(query);
    const waiting = library.value.all().toReversed();
    const [named, rows]: [Hit[], Hit[]] = [[], []];
    let timer: ReturnType<typeof setTimeout>;
    (function slice() {
      for (const end = performance.now() + SLICE_MS; waiting.length && performance.now() < end; ) {
        const { id = "", name = "" } = waiting.pop() ?? {};
        // Most tables can be ruled out without parsing their rows.
        const mayMatch = /["\\]/.test(query) || matches(stored.get(id)?.rows ?? query);
        const table = (mayMatch || matches(name)) && findTable(id);
        if (table && matches(name)) named.push({ table });
        if (table) for (const row of table.rows) if (matches(row.text)) rows.push({ table, row });
      }
      setState({ hits: named.concat(rows), isDone: !waiting.length });
      if (waiting.length) timer = setTimeout(slice);
    })();
    return () => clearTimeout(timer);
  }, [query, stored]);
  return state;
}
