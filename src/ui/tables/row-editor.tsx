import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readRange } from "../../tables/import/range.ts";
import { bindLinks, unbindLinks, withLink } from "../../tables/links.ts";
import { LOOSE_DICE, MARK } from "../../tables/markup.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Row } from "../../tables/table.ts";
import { findTable } from "../catalogue.ts";
import { Switch, TextField } from "../controls/fields.tsx";
import { allTableNames } from "./own.ts";

const markDice = (text: string): string =>
  text
    .split(MARK)
    .map((piece, index) =>
      index % 2 ? `[[${piece}]]` : piece.replace(LOOSE_DICE, (dice) => `[[${dice.replaceAll(",", "")}]]`),
    )
    .join("");
const unmarkDice = (text: string): string =>
  text.replace(MARK, (whole, inside: string) => (inside.match(LOOSE_DICE)?.[0] === inside ? inside : whole));

interface Props {
  row: Row;
  /** Called on every change, so that nothing typed is ever lost. */
  onChange(row: Row): void;
  onDelete(): void;
  onNext(): void;
  onDone(): void;
}

export function RowEditor({ row, onChange, onDelete, onNext, onDone }: Props): VNode {
  const [range, setRange] = useState(rangeLabel(row));
  const [text, setText] = useState(unbindLinks(row.text, findTable));
  // Two tables can share a name, so links keep the target that they had or that was picked.
  const [targets] = useState(
    () =>
      new Map(
        [...row.text.matchAll(/#([\w-]+)\]\]/g)].flatMap(([, id = ""]) => {
          const table = findTable(id);
          return table ? [[table.name, id] as const] : [];
        }),
      ),
  );

  function change(nextRange: string, nextText: string): void {
    setRange(nextRange);
    setText(nextText);
    const { min, max, open } = readRange(nextRange.trim()) ?? row;
    const tidied = nextText.trim().replace(/\s*\n\s*/g, "\n");
    onChange({
      min,
      max,
      ...(open && { open }),
      text: bindLinks(tidied, (name) => findTable(targets.get(name) ?? name)),
    });
  }

  function addLink(select: HTMLSelectElement): void {
    const { id = "", name = "" } = findTable(select.value) ?? {};
    targets.set(name, id);
    select.value = "";
    if (id) change(range, withLink(text, name));
  }

  const hasLooseDice = markDice(text) !== text;
  return (
    <>
      <label class="field">
        Text
        <textarea
          rows={3}
          autofocus
          placeholder="A first line on its own becomes the headline"
          value={text}
          onInput={(event) => change(range, event.currentTarget.value)}
        />
      </label>
      <div class="fields">
        <TextField label="Range" hint="4, 4-6 or 13+" value={range} onInput={(next) => change(next, text)} />
        <label class="field">
          Roll on a table
          <select onChange={(event) => addLink(event.currentTarget)}>
            <option value="">Add a link</option>
            {allTableNames().map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
      {!readRange(range.trim()) && (
        <p role="alert" class="problem">
          Write the range like 4, 4-6, 13+ or 3 or less. For now it stays {rangeLabel(row)}.
        </p>
      )}
      {(hasLooseDice || unmarkDice(text) !== text) && (
        <Switch
          label="Roll its dice at once"
          isOn={!hasLooseDice}
          onChange={(isOn) => change(range, isOn ? markDice(text) : unmarkDice(text))}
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
