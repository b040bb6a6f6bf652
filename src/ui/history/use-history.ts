import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { countHistory, readHistory } from "../../storage/history-pages.ts";
import { memory, newestFirst, recallAll } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { historyVersion, unsavedCount } from "../../storage/status.ts";
import { matcher } from "../controls/search.tsx";
import { asText } from "./as-text.tsx";

/** One screenful comes first, so that History opens as quickly full as empty. */
export const FIRST_PAGE = 6;
/** Small enough that reading one batch never holds up a tap. */
const SEARCH_BATCH = 250;

interface Listing {
  entries: Entry[];
  hasMore: boolean;
  /** How much of History a search has covered, while it is still running. */
  progress?: number;
}

/** The latest rolls are in memory, and fill the screen while the database answers. */
function recentListing(): Listing | undefined {
  const entries = newestFirst(recallAll("history")).slice(0, FIRST_PAGE);
  return entries.length ? { entries, hasMore: false } : undefined;
}

/** The newest `wanted` entries that match. Undefined until the first page is in. */
export function useHistory(query: string, wanted: number): Listing | undefined {
  const [listing, setListing] = useState(recentListing);
  const state = [query, historyVersion.value, unsavedCount.value, memory.history.value];
  // Asking for more carries on from where the last read stopped.
  const scan = useRef<{
    state: unknown[];
    found: Entry[];
    next?: IDBValidKey;
    seen: number;
    isDone?: boolean;
  }>();
  useLayoutEffect(() => {
    if (!scan.current?.state.every((value, index) => value === state[index]))
      scan.current = { state, found: [], seen: 0 };
    const at = scan.current;
    const matches = matcher(query);
    let isCurrent = true;
    (async () => {
      const total = query ? await countHistory() : 0;
      while (!at.isDone && at.found.length < wanted) {
        const { entries, next } = await readHistory(at.next, query ? SEARCH_BATCH : wanted - at.found.length);
        if (!isCurrent) return;
        at.found.push(...(query ? entries.filter((entry) => matches(asText(entry))) : entries));
        Object.assign(at, { next, seen: at.seen + entries.length, isDone: next === undefined });
        if (query)
          setListing({
            entries: at.found.slice(0, wanted),
            hasMore: false,
            progress: at.seen / (total || 1),
          });
      }
      setListing({ entries: at.found.slice(0, wanted), hasMore: !at.isDone || at.found.length > wanted });
    })();
    return () => {
      isCurrent = false;
    };
  }, [...state, wanted]);
  return listing;
}
