import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { collectionName } from "../../app/collections.ts";
import { library, nameOf } from "../../app/library.ts";
import { variablesIn } from "../../dice/variables.ts";
import { withLink } from "../../tables/add-link.ts";
import type { RowDraft } from "../../tables/draft.ts";
import { readRange } from "../../tables/import/range.ts";
import { follow } from "../../tables/links.ts";
import { bracketDice, unbracketDice } from "../../tables/loose-dice.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Row } from "../../tables/table.ts";
import { linksIn, typedText } from "../../tables/text.ts";
import { Switch, TextField } from "../controls/fields.tsx";
import { TablePicker } from "./table-picker.tsx";

interface Props {
  row: Row;
  collection: string;
  /** Called on every change, so that nothing typed is ever lost. It has a span only once one has been typed. */
  onChange(draft: Partial<RowDraft> & { text: string }, linked: string[]): void;
  onDelete(): void;
  onNext(): void;
  onDone(): void;
}

const tidied = (text: string): string =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean)
    .join("\n");

export function RowEditor({ row, collection, onChange, onDelete, onNext, onDone }: Props): VNode {
  const [typed, setTyped] = useState<{ text: string; range?: string; linked: string[] }>(() => ({
    text: typedText(row, nameOf),
    linked: linksIn(row).flatMap(({ target }) => target ?? []),
  }));
  const [isPicking, setPicking] = useState(false);
  const { text, range = rangeLabel(row), linked } = typed;

  function change(changes: Partial<typeof typed>): void {
    const next = { ...typed, ...changes };
    setTyped(next);
    onChange({ ...readRange(next.range?.trim() ?? ""), text: tidied(next.text) }, next.linked);
  }

  function addLink({ id, name }: { id?: string; name: string }): void {
    setPicking(false);
    if (id) change({ text: withLink(text, name), linked: [...linked, id] });
  }

  if (isPicking) return <TablePicker near={collection} onPick={addLink} onCancel={() => setPicking(false)} />;
  const followed = linksIn(row).map((link) => follow(link, collection, library.value));
  const targets = new Set(followed.flatMap(({ matches }) => matches));
  const lost = followed.find(({ link, matches }) => !matches.length && !variablesIn(link.name).length);
  const hasLooseDice = bracketDice(text) !== text;
  return (
    <>
      <label class="field">
        Text
        <textarea
          rows={3}
          autofocus
          placeholder="A first line on its own becomes the headline"
          value={text}
          onInput={(event) => change({ text: event.currentTarget.value })}
        />
      </label>
      <div class="fields end">
        <TextField label="Range" hint="4, 4-6 or 13+" value={range} onInput={(range) => change({ range })} />
        <button type="button" onClick={() => setPicking(true)}>
          Add a link
        </button>
      </div>
      {targets.size > 0 && (
        <small>
          Links to {[...targets].map((one) => `${one.name} (${collectionName(one.collection)})`).join(", ")}
        </small>
      )}
      {lost && <small>No table is called “{lost.link.name}” yet.</small>}
      {!readRange(range.trim()) && (
        <p role="alert" class="problem">
          Write the range like 4, 4-6, 13+ or 3 or less. For now it stays {rangeLabel(row)}.
        </p>
      )}
      {(hasLooseDice || unbracketDice(text) !== text) && (
        <Switch
          label="Roll its dice at once"
          isOn={!hasLooseDice}
          onChange={(isOn) => change({ text: isOn ? bracketDice(text) : unbracketDice(text) })}
        />
      )}
      <div class="row">
        <button type="button" onClick={onDelete}>
          Delete
        </button>
        <button type="button" class="grow" onClick={onNext}>
          Next row
        </button>
        <button type="button" class="answer" onClick={onDone}>
          Done
        </button>
      </div>
    </>
  );
}
