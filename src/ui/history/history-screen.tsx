import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { eveningName } from "../../app/evenings.ts";
import { recentEntries } from "../../storage/memory.ts";
import { IconButton } from "../controls/icon.tsx";
import { SearchBox } from "../controls/search.tsx";
import { Progress } from "../controls/task.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { clearHistory, historyMove } from "./clearing.ts";
import { ExportLog } from "./export-log.tsx";
import "./history.css";
import { HistoryRow } from "./history-row.tsx";
import { FIRST_PAGE, type Filter, isFiltering, type Listing, useHistory } from "./use-history.ts";

const PAGE = 25;
/** Drawing more rows than this at once would hold up the return to History. */
const MAX_KEPT_ROWS = 150;

const filter = signal<Filter>({ query: "", isPinnedOnly: false });

/** Where the player was on leaving. It is dropped after a new roll, which is at the top. */
let left: { listing: Listing; topRow: number; newest?: string } | undefined;

const newestId = () => recentEntries.peek()[0]?.id;

/** Scrolls back to the row that was on top, and notes the one that is when the screen closes. */
function useKeptPlace(listing: Listing, topRow = 0) {
  const list = useRef<HTMLUListElement>(null);
  const shown = useRef(listing);
  shown.current = listing;
  useLayoutEffect(() => {
    const element = list.current as HTMLElement;
    if (topRow) element.children[topRow]?.scrollIntoView();
    return () => {
      const top = element.closest(".scroller")?.getBoundingClientRect().top ?? 0;
      const topRow = [...element.children].findIndex((row) => row.getBoundingClientRect().bottom > top);
      const rolls = shown.current.rolls.slice(0, topRow + FIRST_PAGE);
      const isKept = topRow >= 0 && topRow < MAX_KEPT_ROWS;
      left = isKept ? { listing: { ...shown.current, rolls }, topRow, newest: newestId() } : undefined;
    };
  }, []);
  return list;
}

function More({ onNear }: { onNear(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const element = button.current as HTMLElement;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && onNear(), {
      root: element.closest(".scroller"),
      rootMargin: "900px",
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [onNear]);
  return (
    <button ref={button} type="button" onClick={onNear}>
      Show older
    </button>
  );
}

export function HistoryScreen(): VNode {
  const [kept] = useState(() => (left?.newest === newestId() ? left : undefined));
  const [wanted, setWanted] = useState((kept?.topRow ?? 0) + FIRST_PAGE);
  const { query, isPinnedOnly } = filter.value;
  const listing = useHistory(filter.value, wanted, kept?.listing);
  const { rolls, hasMore, progress } = listing;
  const list = useKeptPlace(listing, kept?.topRow);
  const isFiltered = isFiltering(filter.value);
  function find(changes: Partial<Filter>): void {
    filter.value = { ...filter.value, ...changes };
    setWanted(FIRST_PAGE);
  }
  return (
    <Screen
      title="History"
      actions={
        <IconButton
          icon="bin"
          label="Clear history"
          disabled={!!historyMove.value || isFiltered || !rolls.length}
          onClick={clearHistory}
        />
      }
      foot={
        <>
          <a class="button quiet" href="#/deleted">
            Recently deleted
          </a>
          <button
            type="button"
            class="answer"
            disabled={!rolls.length && !isFiltered}
            onClick={() => openSheet("Export log", () => <ExportLog query={query.trim()} />)}
          >
            Export log
          </button>
        </>
      }
    >
      <div class="row finding">
        <SearchBox label="Search history" value={query} onInput={(query) => find({ query })} />
        <IconButton
          icon="pin"
          label="Pinned only"
          isOn={isPinnedOnly}
          onClick={() => find({ isPinnedOnly: !isPinnedOnly })}
        />
      </div>
      {historyMove.value && <Progress label={historyMove.value} />}
      <ul ref={list} class="history" aria-label="History">
        {rolls.map(({ entry, evening }, index) => {
          // Rows from before an edit have their own copy of the evening, which ends when this one does.
          const isFirst = evening.end !== rolls[index - 1]?.evening.end;
          return (
            <HistoryRow key={entry.id} entry={entry} heading={isFirst ? eveningName(evening) : undefined} />
          );
        })}
      </ul>
      {isFiltered && progress !== undefined && (
        <label class="field">
          Searching…
          <progress value={progress} />
        </label>
      )}
      {hasMore && <More onNear={() => setWanted(rolls.length + PAGE)} />}
      {!rolls.length && progress === undefined && (
        <p class="hint">
          {query.trim()
            ? "Nothing in History matches."
            : isPinnedOnly
              ? "Nothing is pinned. Tap a roll in History to pin it."
              : "Every roll is kept here, with its dice, until you delete it."}
        </p>
      )}
    </Screen>
  );
}
