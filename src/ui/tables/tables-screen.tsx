import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addTable } from "../../app/tables.ts";
import { plural } from "../../dice/wording.ts";
import { games } from "../../rules/games.ts";
import { recallAll } from "../../storage/memory.ts";
import { shortDie } from "../../tables/review.ts";
import { rangeLabel } from "../../tables/span.ts";
import { plainDice } from "../../tables/text.ts";
import { Icon } from "../controls/icon.tsx";
import { LongList } from "../controls/long-list.tsx";
import { SearchBox } from "../controls/search.tsx";
import { go } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { ExportSheet } from "./export-sheet.tsx";
import { openAndRoll } from "./roll-table.ts";
import { readable } from "./row-text.tsx";
import { Slots } from "./slots.tsx";
import { useTableSearch } from "./use-table-search.ts";

function TableItem({
  id,
  name,
  die,
  count,
}: {
  id: string;
  name: string;
  die: string;
  count: number;
}): VNode {
  return (
    <div class="item row">
      <a class="entry grow" href={`#/tables/${id}`}>
        <b>{name} </b>
        <small>
          {shortDie(plainDice(die))} · {plural(count, "row")}
        </small>
      </a>
      <button
        type="button"
        class="icon-button accent"
        aria-label={`Roll ${name}`}
        onClick={() => openAndRoll(id)}
      >
        <Icon name="die" />
      </button>
    </div>
  );
}

function Hits({ query }: { query: string }): VNode {
  const { hits, isDone } = useTableSearch(query);
  return (
    <>
      <output class="muted">{isDone ? plural(hits.length, "match", "matches") : "Searching…"}</output>
      <LongList items={hits}>
        {({ table, row }, index) =>
          row ? (
            <a class="item entry" key={index} href={`#/tables/${table.id}?row=${row.min}`}>
              <small>
                {table.name} · {rangeLabel(row)}{" "}
              </small>
              <span class="clipped">{readable(row)}</span>
            </a>
          ) : (
            <TableItem key={index} {...table} count={table.rows.length} />
          )
        }
      </LongList>
    </>
  );
}

function AllTables(): VNode {
  const own = recallAll("tables").sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  return (
    <>
      <div class="row">
        <a class="button answer grow" href="#/tables/import">
          Import
        </a>
        <button type="button" onClick={() => go(`tables/${addTable()}/edit`)}>
          New
        </button>
        {own.length > 0 && (
          <button
            type="button"
            onClick={() => openSheet("Export tables", () => <ExportSheet tables={own} />)}
          >
            Export
          </button>
        )}
      </div>
      <section>
        <div class="row heading">
          <h2>Your tables</h2>
          <button type="button" class="quiet" onClick={() => openSheet("Use in the rules", () => <Slots />)}>
            Use in the rules
          </button>
        </div>
        {!own.length && (
          <p class="hint">Paste a table from a PDF, a spreadsheet or your notes, and roll it here.</p>
        )}
        <LongList items={own}>{(table) => <TableItem key={table.id} {...table} />}</LongList>
      </section>
      <section>
        <div class="row heading">
          <h2>Your procedures</h2>
          <a class="button quiet" href="#/procedures/new">
            New procedure
          </a>
        </div>
        <LongList items={recallAll("procedures")}>
          {({ id, name, count }) => (
            <a class="item entry" key={id} href={`#/procedure/${id}`}>
              <b>{name} </b>
              <small>{plural(count, "step")}</small>
            </a>
          )}
        </LongList>
      </section>
      {games.map((game) => (
        <section key={game.id} class="deferred">
          <div class="row heading">
            <h2>{game.name}</h2>
          </div>
          {game.tables.map(({ table }) => (
            <TableItem key={table.id} {...table} count={table.rows.length} />
          ))}
        </section>
      ))}
    </>
  );
}

export function TablesScreen(): VNode {
  const [query, setQuery] = useState("");
  return (
    <Screen title="Tables">
      <SearchBox label="Search tables and rows" value={query} onInput={setQuery} />
      {query.trim() ? <Hits query={query.trim()} /> : <AllTables />}
    </Screen>
  );
}
