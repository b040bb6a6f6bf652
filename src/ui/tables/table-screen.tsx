import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { plural } from "../../dice/wording.ts";
import { chanceOf, percent } from "../../engine/chance.ts";
import { put, remove } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import { toStored } from "../../storage/own-tables.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { plainDice } from "../../tables/markup.ts";
import { shortDie } from "../../tables/review.ts";
import { waysToRoll } from "../../tables/row-chances.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Row, Table } from "../../tables/table.ts";
import { builtIns, findTable } from "../catalogue.ts";
import { IconButton } from "../controls/icon.tsx";
import { LongList } from "../controls/long-list.tsx";
import { matcher, SearchBox } from "../controls/search.tsx";
import { roll } from "../roll/rolling.ts";
import { go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { withUndo } from "../shell/with-undo.ts";
import { aboutGame } from "./about.ts";
import { ExportSheet } from "./export-sheet.tsx";
import { editCopyOf } from "./own.ts";
import { RowText } from "./row-text.tsx";
import { ruleFor } from "./rule-for.ts";

const SEARCHABLE_FROM = 20;

/** Opens a table's roll screen and rolls it. A damaged table opens its message instead. */
export function rollTable(id: string): void {
  const table = findTable(id);
  batch(() => {
    go(table ? ruleFor(table).id : `tables/${id}`);
    if (table) roll(ruleFor(table));
  });
}

/** A search box for a long table, and the rows that match it by text or by number. */
export function useRowFilter(rows: Row[]): [box: VNode | false, matching: Row[]] {
  const [query, setQuery] = useState("");
  const matching = useMemo(() => {
    if (!query.trim()) return rows;
    const matches = matcher(query);
    return [
      ...new Set([
        ...(/^-?\d+$/.test(query) ? rowsAt(rows, Number(query)) : []),
        ...rows.filter((row) => matches(row.text)),
      ]),
    ];
  }, [rows, query]);
  return [
    (!!query || rows.length >= SEARCHABLE_FROM) && (
      <SearchBox key="search" label="Search rows" value={query} onInput={setQuery} />
    ),
    matching,
  ];
}

export function TableScreen({ table }: { table: Table }): VNode {
  const { id, name, die } = table;
  const game = builtIns.find((item) => item.table === table)?.game;
  const stored = recall("tables", id);
  const [searchBox, rows] = useRowFilter(table.rows);
  const waysFor = useMemo(() => waysToRoll(die), [die]);
  const wanted = route.value.parameters.get("row");
  const current = wanted ? rowsAt(table.rows, Number(wanted))[0] : undefined;
  useLayoutEffect(
    () => current && document.querySelector(".list [aria-current]")?.scrollIntoView({ block: "center" }),
    [current],
  );
  const erase = () =>
    batch(() => {
      go("tables", true);
      if (stored) withUndo(`Deleted “${name}”.`, remove("tables", id), put("tables", stored));
    });
  return (
    <Screen
      title={name}
      up="tables"
      actions={stored && <IconButton icon="bin" label="Delete table" onClick={erase} />}
    >
      <div class="row">
        <p class="muted grow">
          {shortDie(plainDice(die))} · {plural(table.rows.length, "row")}
        </p>
        {stored && (
          <a class="button quiet" href={`#/tables/${id}/edit`}>
            Edit
          </a>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => editCopyOf({ ...table, name: `${name} (${game ? "house" : "copy"})` })}
        >
          Copy
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => openSheet("Export", () => <ExportSheet tables={[stored ?? toStored(table)]} />)}
        >
          Export
        </button>
      </div>
      {searchBox}
      {!rows.length && (
        <p class="hint">{table.rows.length ? "No row matches." : "This table has no rows yet."}</p>
      )}
      <LongList items={rows} focus={Math.max(0, current ? rows.indexOf(current) : 0)}>
        {(row, index) => (
          <div class="item table-row" key={index} aria-current={row === current || undefined}>
            <span class="range">
              {rangeLabel(row)} {waysFor && <small>{percent(chanceOf(...waysFor(row)), 1)} </small>}
            </span>
            <RowText text={row.text} />
          </div>
        )}
      </LongList>
      {game && (
        <section class="prose">
          <h2>Fizzle's rulings</h2>
          <p class="muted">These are the app's decisions, not the authors'.</p>
          {aboutGame(game).rulings.map((ruling) => (
            <p key={ruling}>{ruling}</p>
          ))}
          <h2>Credit</h2>
          <p>{aboutGame(game).credit}. The wording here is Fizzle's.</p>
        </section>
      )}
      <div class="foot">
        <button type="button" class="primary" data-rolls onClick={() => rollTable(id)}>
          Roll
        </button>
      </div>
    </Screen>
  );
}
