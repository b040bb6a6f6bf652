import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { headlineOf, setupOf } from "../../app/entry-words.ts";
import type { Entry } from "../../storage/records.ts";
import { Dice } from "../card/trail.tsx";
import { IconButton } from "../controls/icon.tsx";
import { SearchBox } from "../controls/search.tsx";
import { Progress } from "../controls/task.tsx";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { clearHistory, historyMove } from "./clearing.ts";
import { EntrySheet } from "./entry-sheet.tsx";
import { FIRST_PAGE, useHistory } from "./use-history.ts";
import { clockOf, dayOf } from "./when.ts";

const PAGE = 50;
const MAX_THROWS = 6;

function Item({ entry, day }: { entry: Entry; day?: string }): VNode {
  return useMemo(() => {
    const { result, undone, corrected } = entry;
    const throws = result.trail.flatMap((step) => step.throws);
    const tags = [
      undone && "Undone",
      corrected && "Corrected",
      result.prompt && "Unfinished",
      throws.some(({ byHand }) => byHand) && "By hand",
    ];
    return (
      <li>
        {day && <h2>{day} </h2>}
        <button
          type="button"
          class={`logged ${result.tone} ${undone ? "undone" : ""}`}
          onClick={() => openSheet(entry.title, () => <EntrySheet listed={entry} />)}
        >
          <b>{headlineOf(entry)} </b>
          {!result.prompt && result.lines[0] && (
            <span class="clipped">{result.lines.join(" ").slice(0, 300)} </span>
          )}
          <small>
            {clockOf(entry.time)} · {setupOf(entry)}{" "}
          </small>
          <span class="dice">
            {throws.slice(0, MAX_THROWS).map((thrown) => (
              <Dice key={thrown.key} thrown={thrown} limit={6} />
            ))}
            <small>{tags.filter(Boolean).join(" · ")}</small>
          </span>
        </button>
      </li>
    );
  }, [entry, day]);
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
  const [query, setQuery] = useState("");
  const [wanted, setWanted] = useState(FIRST_PAGE);
  const listing = useHistory(query.trim(), wanted);
  const { entries = [], hasMore, progress } = listing ?? {};
  const days = entries.map(({ time }) => dayOf(time));
  return (
    <Screen
      title="History"
      actions={
        <IconButton
          icon="bin"
          label="Clear history"
          disabled={!!historyMove.value || !!query || !entries.length}
          onClick={clearHistory}
        />
      }
    >
      <SearchBox
        label="Search history"
        value={query}
        onInput={(text) => {
          setQuery(text);
          setWanted(FIRST_PAGE);
        }}
      />
      {historyMove.value && <Progress label={historyMove.value} />}
      <ul class="history" aria-label="History">
        {entries.map((entry, index) => (
          <Item
            key={entry.id}
            entry={entry}
            day={days[index] === days[index - 1] ? undefined : days[index]}
          />
        ))}
      </ul>
      {progress !== undefined && (
        <label class="field">
          Searching…
          <progress value={progress} />
        </label>
      )}
      {hasMore && <More onNear={() => setWanted(entries.length + PAGE)} />}
      {listing && !entries.length && !hasMore && progress === undefined && (
        <p class="hint">
          {query
            ? "Nothing in History matches."
            : "Every roll is kept here, with its dice, until you delete it."}
        </p>
      )}
    </Screen>
  );
}
