import type { VNode } from "preact";
import { BOARD, entryOn, rollsAt, showEntry } from "../../app/card.ts";
import { outcomeOf, titleOf } from "../../app/entry-words.ts";
import { closeSheet, openSheet } from "../shell/sheet.ts";

const AT_A_GLANCE = 2;

function EarlierList(): VNode {
  return (
    <>
      <div>
        {rollsAt(BOARD).map((entry) => (
          <button
            type="button"
            class="item entry"
            key={entry.id}
            onClick={() => {
              showEntry(BOARD, entry);
              closeSheet();
            }}
          >
            <small>{[titleOf(entry), entry.caster?.name].filter(Boolean).join(" · ")} </small>
            <span class="clipped">{outcomeOf(entry)}</span>
          </button>
        ))}
      </div>
      <a class="button" href="#/history">
        All of History
      </a>
    </>
  );
}

/** The rolls before the one on the card, in the title's place. */
export function Earlier(): VNode | null {
  const shown = entryOn(BOARD);
  const others = rollsAt(BOARD).filter((entry) => entry !== shown);
  if (!others.length) return null;
  return (
    <button
      type="button"
      class="earlier"
      aria-label="Earlier results"
      aria-describedby="earlier"
      onClick={() => openSheet("Earlier results", () => <EarlierList />)}
    >
      <span id="earlier">
        {others
          .slice(0, AT_A_GLANCE)
          .reverse()
          .map((entry, index) => (
            <span key={index}>
              <small>{titleOf(entry)} </small>
              <span>{outcomeOf(entry).slice(0, 80)} </span>
            </span>
          ))}
      </span>
    </button>
  );
}
