import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { findTable, isOwn } from "../../app/library.ts";
import { bindLinksTo } from "../../app/relinking.ts";
import { discardIfBlank, editTable, isBlank } from "../../app/tables.ts";
import { isTableDice } from "../../dice/variables.ts";
import { tidyDie } from "../../tables/import/range.ts";
import { reviewTable, shortDie } from "../../tables/review.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Table } from "../../tables/table.ts";
import { Switch, TextField } from "../controls/fields.tsx";
import { LongList } from "../controls/long-list.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { attempt } from "../shell/toast.tsx";
import { CollectionField } from "./collection-field.tsx";
import { HouseNote } from "./house-note.tsx";
import { openRow } from "./row-sheet.tsx";
import { readable } from "./row-text.tsx";
import { editCopy, TableScreen } from "./table-screen.tsx";
import { useRowFilter } from "./use-row-filter.tsx";

function Editor({ table }: { table: Table }): VNode {
  const { id } = table;
  const [dieText, setDieText] = useState<string>();
  const [blankName, setBlankName] = useState<string>();
  const [searchBox, rows] = useRowFilter(table.rows);
  const { problems, betterDie } = useMemo(() => reviewTable(table), [table]);
  useEffect(() => void attempt(bindLinksTo(table)), []);
  useEffect(() => () => discardIfBlank(id), []);
  const up = isBlank(table) ? `collections/${table.collection}` : `tables/${id}`;

  /** A table with no name could not be found again, so it keeps its last one. */
  function setName(name: string): void {
    setBlankName(name.trim() ? undefined : name);
    if (name.trim()) attempt(editTable(id, { name }));
  }

  function setDie(die: string, hasTypedDie = true): void {
    setDieText(die);
    if (isTableDice(die)) attempt(editTable(id, { die: tidyDie(die.trim()), hasTypedDie }));
  }

  const isDieValid = dieText === undefined || isTableDice(dieText);
  const typedDie = !isDieValid || (dieText && tidyDie(dieText.trim()) === table.die) ? dieText : undefined;
  return (
    <Screen
      title="Edit table"
      up={up}
      actions={
        table.rows.length > 0 && (
          <button type="button" class="quiet" onClick={() => editCopy(table)}>
            Duplicate
          </button>
        )
      }
      foot={
        <>
          <button type="button" onClick={() => openRow(id)}>
            Add row
          </button>
          <button type="button" class="primary" onClick={() => go(up, true)}>
            Done
          </button>
        </>
      }
    >
      <TextField label="Name" maxLength={200} value={blankName ?? table.name} onInput={setName} />
      <CollectionField item={table} />
      <div class="fields end">
        <TextField label="Dice" value={typedDie ?? shortDie(table.die)} onInput={setDie} />
        <Switch
          label="No repeats"
          isOn={!!table.noRepeats}
          onChange={(noRepeats) => attempt(editTable(id, { noRepeats }))}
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
        <button type="button" onClick={() => setDie(shortDie(betterDie), false)}>
          Use {shortDie(betterDie)}
        </button>
      )}
      <HouseNote table={table} />
      {searchBox}
      <LongList items={rows}>
        {(row) => (
          <button type="button" class="item table-row" key={row.id} onClick={() => openRow(id, row)}>
            <span class="range">{rangeLabel(row)} </span>
            <span class="grow clipped">{readable(row)}</span>
          </button>
        )}
      </LongList>
    </Screen>
  );
}

export function EditorScreen({ id }: { id: string }): VNode {
  const table = isOwn(id) && findTable(id);
  return table ? <Editor table={table} /> : <TableScreen id={id} />;
}
