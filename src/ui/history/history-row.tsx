import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { originOf } from "../../app/entry-text.ts";
import { marksOf, outcomeOf, tellingLines } from "../../app/entry-words.ts";
import { clockOf } from "../../app/when.ts";
import type { Entry } from "../../storage/records.ts";
import { Faces } from "../card/trail.tsx";
import { Icon } from "../controls/icon.tsx";
import { openSheet } from "../shell/sheet.ts";
import { EntrySheet } from "./entry-sheet.tsx";

/** More than two lines hold, and all that is worth laying out. */
const MAX_LETTERS = 300;

/** `heading` names the evening, above the first of its rows. */
export function HistoryRow({ entry, heading }: { entry: Entry; heading?: string }): VNode {
  return useMemo(() => {
    const { result, undone, pinned, note } = entry;
    const throws = tellingLines(entry).flatMap((line) => line.throws);
    const marks = [pinned && "Pinned", ...marksOf(entry), throws.some(({ byHand }) => byHand) && "By hand"];
    return (
      <li>
        {heading && <h2>{heading} </h2>}
        <button
          type="button"
          class={`logged ${result.prompt ? "plain" : result.tone} ${undone ? "undone" : ""}`}
          onClick={() => openSheet(entry.title, () => <EntrySheet listed={entry} />)}
        >
          <b>
            {pinned && <Icon name="pin" />}
            {outcomeOf(entry).slice(0, MAX_LETTERS)}{" "}
          </b>
          {!result.prompt && result.lines[0] && (
            <span class="clipped">{result.lines.join(" ").slice(0, MAX_LETTERS)} </span>
          )}
          {note && <q class="clipped">{note.slice(0, MAX_LETTERS)} </q>}
          <small>
            {clockOf(entry.time)} · {originOf(entry)}{" "}
          </small>
          <span class="dice">
            <Faces throws={throws} />
            <small>{marks.filter(Boolean).join(" · ")}</small>
          </span>
        </button>
      </li>
    );
  }, [entry.version ?? entry, heading]);
}
