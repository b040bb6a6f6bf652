import type { VNode } from "preact";
import { BOARD, showEntry } from "../../app/card.ts";
import { originOf } from "../../app/entry-text.ts";
import { kickerOf, outcomeOf, tellingLines } from "../../app/entry-words.ts";
import { deleteEntry } from "../../app/history.ts";
import { setNote, setPinned } from "../../app/pins-and-notes.ts";
import { rollSaved, setupIn } from "../../app/rolling.ts";
import { putBack } from "../../app/undoing.ts";
import { clockOf, dayOf } from "../../app/when.ts";
import { recall } from "../../storage/memory.ts";
import type { Entry } from "../../storage/records.ts";
import { DiceRow } from "../card/dice-row.tsx";
import { feelRoll } from "../card/feel-roll.ts";
import { Parts } from "../card/parts.tsx";
import { IconButton } from "../controls/icon.tsx";
import { LongList } from "../controls/long-list.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go } from "../shell/router.ts";
import { closeSheet } from "../shell/sheet.ts";
import { attempt } from "../shell/toast.tsx";
import { CopyAndShare } from "./as-text.tsx";

function Details({ result: { headline, lines, parts, notes } }: Pick<Entry, "result">): VNode {
  return (
    <>
      {lines.map((line, index) => (
        <p key={index}>{line}</p>
      ))}
      <Parts parts={parts} above={[headline, ...lines].join(" ")} />
      {notes.map((note, index) => (
        <p key={index} class="note">
          {note}
        </p>
      ))}
    </>
  );
}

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
        <h3>{result.prompt ? outcomeOf(entry) : result.headline}</h3>
        {!result.prompt && <Details result={result} />}
        <small>
          {originOf(entry)} · {dayOf(entry.time)}, {clockOf(entry.time)}
        </small>
      </div>
      <div class="row finding">
        <textarea
          aria-label="Note"
          placeholder="Add a note"
          rows={2}
          value={entry.note ?? ""}
          onInput={(event) => attempt(setNote(entry, event.currentTarget.value))}
        />
        <IconButton
          icon="pin"
          label="Pin"
          isOn={!!entry.pinned}
          onClick={() => attempt(setPinned(entry, !entry.pinned))}
        />
      </div>
      <div class="row roll-actions">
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
      <LongList items={tellingLines(entry)}>{(line, index) => <DiceRow key={index} line={line} />}</LongList>
    </>
  );
}
