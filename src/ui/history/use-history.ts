import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inEvenings, type Logged, readLog } from "../../app/evenings.ts";
import { matcherFor } from "../../app/search-history.ts";
import { countHistory } from "../../storage/history-pages.ts";
import { recentEntries } from "../../storage/memory.ts";
import { historyVersion } from "../../storage/status.ts";

/** One screenful comes first, so that History opens as quickly full as empty. */
export const FIRST_PAGE = 6;
/** How far to read on for the start of an evening, which its heading gives. */
const LONGEST_EVENING = 500;

export interface Filter {
  query: string;
  isPinnedOnly: boolean;
}

export interface Listing {
  filter: Filter;
  rolls: Logged[];
  hasMore?: boolean;
  /** How much of History has been read, while more is to come. */
  progress?: number;
}

export const isFiltering = ({ query, isPinnedOnly }: Filter): boolean => isPinnedOnly || !!query.trim();

/** One pass through History. Asking for more carries on from where it stopped. */
function startScan(filter: Filter) {
  const batches = readLog();
  const matches = matcherFor(filter.query);
  const scan = {
    found: [] as Logged[],
    seen: 0,
    /** The id of the oldest roll read. */
    reached: "",
    isDone: false,
    async step() {
      const { done, value: batch = [] } = await batches.next();
      scan.found.push(
        ...batch.filter(({ entry }) => (entry.pinned || !filter.isPinnedOnly) && matches(entry)),
      );
      scan.seen += batch.length;
      scan.reached = batch.at(-1)?.entry.id ?? scan.reached;
      scan.isDone = !!done;
    },
    has(wanted: number): boolean {
      const { isWhole, count = 0 } = scan.found[wanted - 1]?.evening ?? {};
      return scan.isDone || (scan.found.length > wanted && (isWhole || count > LONGEST_EVENING));
    },
  };
  return scan;
}

/** The latest rolls are in memory, and fill the screen while the database answers. */
function recentListing(filter: Filter): Listing {
  const entries = isFiltering(filter) ? [] : recentEntries.peek().slice(0, FIRST_PAGE);
  return { filter, rolls: inEvenings(entries), progress: 0 };
}

/** The newest `wanted` rolls that match. `earlier` stands in until they have been read. */
export function useHistory(filter: Filter, wanted: number, earlier?: Listing): Listing {
  const [listing, setListing] = useState(() => earlier ?? recentListing(filter));
  const state = [filter, historyVersion.value, recentEntries.value];
  const latest = useRef<{ state: unknown[]; scan: ReturnType<typeof startScan> }>();
  useLayoutEffect(() => {
    if (!latest.current?.state.every((value, index) => value === state[index]))
      latest.current = { state, scan: startScan(filter) };
    const { scan } = latest.current;
    // After an edit, the rows that have not been read again stay, and the player keeps their place.
    const shown = listing.filter === filter ? listing.rolls : [];
    let isCurrent = true;
    (async () => {
      let total: number | undefined;
      while (!scan.has(wanted)) {
        await scan.step();
        if (!isCurrent) return;
        const unread = shown.filter(({ entry }) => entry.id > scan.reached);
        const rolls = [...scan.found.slice(0, wanted), ...unread].slice(0, wanted);
        setListing({ filter, rolls, progress: total ? scan.seen / total : 0 });
        // Counting takes a while, so the first matches go ahead of it.
        if (isFiltering(filter) && !scan.has(wanted)) total ??= await countHistory();
      }
      if (isCurrent)
        setListing({ filter, rolls: scan.found.slice(0, wanted), hasMore: scan.found.length > wanted });
    })();
    return () => {
      isCurrent = false;
    };
  }, [...state, wanted]);
  return listing;
}
