import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BOARD, entryOn, undoneOn } from "../../app/card.ts";
import { headlineOf, tellingLines } from "../../app/entry-words.ts";
import { setPinned } from "../../app/pins-and-notes.ts";
import { rerollPart } from "../../app/revising.ts";
import { spentDecks } from "../../app/spent-decks.ts";
import { putBack } from "../../app/undoing.ts";
import type { Entry } from "../../storage/records.ts";
import { IconButton } from "../controls/icon.tsx";
import { lazy } from "../shell/lazy.tsx";
import { openSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { Offers } from "./offers.tsx";
import { Parts } from "./parts.tsx";
import { Answers } from "./question.tsx";
import { Trail } from "./trail.tsx";
import { UndoButton } from "./undo-button.tsx";
import { Words } from "./words.tsx";

const DeckReset = lazy(() => import("../roll/deck-reset.tsx"), "DeckReset");
const Corrections = lazy(() => import("./corrections.tsx"), "Corrections");

function Undone({ entry, place }: { entry: Entry; place: string }): VNode {
  return (
    <div class="undone-note">
      <p>Undone: {headlineOf(entry).slice(0, 80)}</p>
      <button type="button" class="quiet" onClick={() => attempt(putBack(entry, place))}>
        Put back
      </button>
    </div>
  );
}

function Details({ entry, place }: { entry: Entry; place: string }): VNode {
  const { headline, lines, parts, notes, prompt } = entry.result;
  const isLive = !entry.undone;
  // A rule's own screen has its Reset.
  const spent = place === BOARD && !prompt ? spentDecks(entry.rule) : [];
  const extras = (
    <>
      {isLive && <Offers entry={entry} />}
      {spent.length > 0 && (
        <div class="offers">
          <DeckReset decks={spent} name={entry.title} />
        </div>
      )}
      {[...notes, entry.note].map(
        (note, index) =>
          note && (
            <p class="note" key={index}>
              {note}{" "}
            </p>
          ),
      )}
    </>
  );
  return (
    <>
      {isLive && prompt?.kind === "question" && <Answers entry={entry} question={prompt} />}
      {parts.length ? (
        <Parts
          key={entry.rule}
          parts={parts}
          above={prompt ? "" : [headline, ...lines].join("\n")}
          onReroll={isLive && !prompt ? ({ path }) => attempt(rerollPart(entry, path)) : undefined}
        >
          {extras}
        </Parts>
      ) : (
        extras
      )}
    </>
  );
}

function Foot({ entry, place }: { entry: Entry; place: string }): VNode {
  const lines = tellingLines(entry);
  return (
    <div class="card-foot">
      <button
        type="button"
        class="trail"
        aria-label="Dice and corrections"
        aria-describedby="trail"
        onClick={() => openSheet("Dice and corrections", () => <Corrections id={entry.id} />)}
      >
        <span id="trail">
          <Trail lines={lines} />
        </span>
      </button>
      <IconButton
        icon="pin"
        label="Pin"
        isOn={!!entry.pinned}
        onClick={() => attempt(setPinned(entry, !entry.pinned))}
      />
      {place === BOARD && <UndoButton place={place} />}
    </div>
  );
}

interface Props {
  /** A rule's id, or the board. */
  place: string;
  /** What it shows until there is a roll. */
  children: ComponentChildren;
}

export function ResultCard({ place, children }: Props): VNode {
  const [entry, undone] = [entryOn(place), undoneOn(place)];
  const scrolled = useRef<HTMLElement>();
  // Scrolling forces a layout, so it is done only if the player has scrolled.
  useLayoutEffect(() => {
    scrolled.current?.scrollTo(0, 0);
    scrolled.current = undefined;
  }, [entry?.id, entry?.result.prompt?.key]);
  return (
    <section
      aria-label="Result"
      class={`card ${entry?.result.tone ?? "empty"} ${entry?.undone ? "undone" : ""}`}
    >
      <div
        class="card-body"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long result scrolls, which needs the keyboard too
        tabIndex={0}
        onScroll={(event) => {
          scrolled.current = event.currentTarget;
        }}
      >
        {undone && undone !== entry && <Undone entry={undone} place={place} />}
        <div aria-live="polite" aria-atomic="true" class="words">
          {entry && <Words entry={entry} withTitle={place === BOARD} />}
        </div>
        {entry ? <Details entry={entry} place={place} /> : children}
      </div>
      {entry && <Foot entry={entry} place={place} />}
    </section>
  );
}
