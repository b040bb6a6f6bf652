import type { VNode } from "preact";
import { BOARD, showEntry } from "../../app/card.ts";
import { headlineOf, kickerOf, setupOf } from "../../app/entry-words.ts";
import { deleteEntry } from "../../app/history.ts";
import { rollSaved, setupIn } from "../../app/rolling.ts";
import { putBack } from "../../app/undoing.ts";
import { recall } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { DiceRow } from "../card/dice-row.tsx";
import { feelRoll } from "../card/feel-roll.ts";
import { LongList } from "../controls/long-list.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go } from "../shell/router.ts";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { CopyAndShare } from "./as-text.tsx";
import { clockOf, dayOf } from "./when.ts";

export function EntrySheet({ listed }: { listed: Entry }): VNode {
  const entry = recall("history", listed.id) ?? listed;
  const { result } = entry;
  function erase(): void {
    closeSheet();
    offerUndo("Deleted from History.", deleteEntry(entry));
  }
  return (
    <>
      <div class={`words ${result.tone} ${entry.undone ? "undone" : ""}`}>
        <p class="kicker">{kickerOf(entry)}</p>
        <h3>{headlineOf(entry)}</h3>
        {[...result.lines, ...result.notes].map((line, index) => (
          <p key={index}>{line}</p>
        ))}
        <small>
          {setupOf(entry)} · {dayOf(entry.time)}, {clockOf(entry.time)}
        </small>
      </div>
      <div class="row">
        <button
          type="button"
          class="answer"
          onClick={() => {
            go("");
            feelRoll(rollSaved(setupIn(entry)));
          }}
        >
          Roll again
        </button>
        {result.prompt && !entry.undone && (
          <button
            type="button"
            onClick={() => {
              showEntry(BOARD, entry);
              go("");
            }}
          >
            Finish it
          </button>
        )}
        {entry.undone && (
          <button type="button" onClick={() => attempt(putBack(entry))}>
            Put back
          </button>
        )}
        <CopyAndShare entry={entry} />
        <button type="button" onClick={erase}>
          Delete
        </button>
      </div>
      <LongList items={result.trail}>{(line, index) => <DiceRow key={index} line={line} />}</LongList>
    </>
  );
}
