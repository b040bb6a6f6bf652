import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { isTableDice } from "../../dice/variables.ts";
import { dieFor, spanOf } from "../../tables/die-for.ts";
import { MAX_ROWS } from "../../tables/draft.ts";
import { tidyDie } from "../../tables/import/range.ts";
import { reviewTable, shortDie } from "../../tables/review.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Row, Table } from "../../tables/table.ts";
import { findTable } from "../catalogue.ts";
import { Switch, TextField } from "../controls/fields.tsx";
import { LongList } from "../controls/long-list.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { closeSheet, openSheet } from "../shell/sheet.ts";
import { toast, warn } from "../shell/toast.tsx";
import { bindLinksTo, discardIfBlank, isBlank, saveTable } from "./own.ts";
import { RowEditor } from "./row-editor.tsx";
import { readable } from "./row-text.tsx";
import { useRowFilter } from "./table-screen.tsx";

/** While the die fits the rows exactly, it keeps up with them. */
function changeRows(id: string, change: (rows: Row[]) => Row[]): void {
  const table = findTable(id);
  if (!table) return;
  const rows = change(table.rows);
  const follows =
    table.die === dieFor(table.rows) && /^1d(?!66)[\d()]+$/.test(table.die) && spanOf(rows)[0] === 1;
  saveTable({ ...table, rows, die: follows ? dieFor(rows) : table.die });
}

function addRow(id: string): void {
  const rows = findTable(id)?.rows ?? [];
  const total = rows.length ? spanOf(rows)[1] + 1 : 1;
  if (rows.length >= MAX_ROWS) {
    warn("A table holds at most 50,000 rows.");
    return;
  }
  changeRows(id, (rows) => [...rows, { min: total, max: total, text: "" }]);
  editRow(id, rows.length);
}

/** Where every row is one number, the rows after a deleted one move up to close the gap. */
function withoutRow(rows: Row[], index: number): Row[] {
  const isPlainList = rows.every(({ min, max, open }, place) => min === place + 1 && max === min && !open);
  const rest = rows.toSpliced(index, 1);
  return isPlainList ? rest.map((row, place) => ({ ...row, min: place + 1, max: place + 1 })) : rest;
}

function editRow(id: string, index: number): void {
  openSheet("Edit row", () => {
    const table = findTable(id);
    const row = table?.rows[index];
    if (!table || !row) return null;
    const erase = () => {
      closeSheet();
      changeRows(id, (rows) => withoutRow(rows, index));
      toast("Deleted the row.", { label: "Undo", run: () => saveTable(table) });
    };
    const isLast = index === table.rows.length - 1;
    return (
      <RowEditor
        key={index}
        row={row}
        onChange={(next) => changeRows(id, (rows) => rows.with(index, next))}
        onDelete={erase}
        onNext={() => (isLast ? addRow(id) : editRow(id, index + 1))}
        onDone={
          isLast && !row.text
            ? () => {
                closeSheet();
                changeRows(id, (rows) => rows.slice(0, -1));
              }
            : closeSheet
        }
      />
    );
  });
}

export function EditorScreen({ table }: { table: Table }): VNode {
  const { id } = table;
  const [dieText, setDieText] = useState<string>();
  const [searchBox, rows] = useRowFilter(table.rows);
  const { problems, betterDie } = useMemo(() => reviewTable(table), [table]);
  useEffect(() => bindLinksTo(table), []);
  useEffect(() => () => discardIfBlank(id), []);
  const up = isBlank(table) ? "tables" : `tables/${id}`;

  function setDie(die: string): void {
    const isValid = isTableDice(die);
    setDieText(die);
    if (isValid) saveTable({ ...table, die: tidyDie(die.trim()) });
  }

  const isDieValid = dieText === undefined || isTableDice(dieText);
  const typedDie = !isDieValid || (dieText && tidyDie(dieText.trim()) === table.die) ? dieText : undefined;
  return (
    <Screen title="Edit table" up={up}>
      <TextField
        label="Name"
        maxLength={200}
        value={table.name}
        onInput={(name) => saveTable({ ...table, name })}
      />
      <div class="fields end">
        <TextField label="Dice" value={typedDie ?? shortDie(table.die)} onInput={setDie} />
        <Switch
          label="No repeats"
          isOn={!!table.noRepeats}
          onChange={(noRepeats) => saveTable({ ...table, noRepeats })}
        />
      </div>
      {!isDieValid && (
        <p role="alert" class="problem">
          Write dice like d20, 2d6 or d66. For now it stays {shortDie(table.die)}.
        </p>
      )}
      {table.rows.length > 0 && problems.length > 0 && (
        <p role="alert" class="problem">
          {problems.join(" ")}
        </p>
      )}
      {betterDie && (
        <button type="button" onClick={() => setDie(betterDie)}>
          Use {shortDie(betterDie)}
        </button>
      )}
      {searchBox}
      <LongList items={rows}>
        {(row, index) => (
          <button
            type="button"
            class="item table-row"
            key={index}
            onClick={() => editRow(id, table.rows.indexOf(row))}
          >
            <span class="range">{rangeLabel(row)} </span>
            <span class="grow clipped">{readable(row.text).replace("\n", ": ")}</span>
          </button>
        )}
      </LongList>
      <div class="foot">
        <button type="button" onClick={() => addRow(id)}>
          Add row
        </button>
        <button type="button" class="primary" onClick={() => go(up, true)}>
          Done
        </button>
      </div>
    </Screen>
  );
}
