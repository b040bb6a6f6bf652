import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { builtIns, findTable } from "../../app/library.ts";
import { needArrivals } from "../../app/preparing.ts";
import { copyTable, deleteTable } from "../../app/tables.ts";
import { plural } from "../../dice/wording.ts";
import { chanceOf, percent } from "../../engine/chance.ts";
import { recall } from "../../storage/memory.ts";
import { packTable } from "../../storage/packing.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { shortDie } from "../../tables/review.ts";
import { waysToRoll } from "../../tables/row-chances.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Table } from "../../tables/table.ts";
import { plainDice } from "../../tables/text.ts";
import { IconButton } from "../controls/icon.tsx";
import { LongList } from "../controls/long-list.tsx";
import { WhenReady } from "../shell/lazy.tsx";
import { Missing } from "../shell/not-found.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { openSheet } from "../shell/sheet.ts";
import { aboutGame } from "./about.ts";
import { ExportSheet } from "./export-sheet.tsx";
import { HouseNote } from "./house-note.tsx";
import { openAndRoll } from "./roll-table.ts";
import { RowText } from "./row-text.tsx";
import { useRowFilter } from "./use-row-filter.tsx";

function TablePage({ table }: { table: Table }): VNode {
  const { id, name, die } = table;
  const game = builtIns.get(id)?.game;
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
      offerUndo(`Deleted “${name}”.`, deleteTable(table));
    });
  return (
    <Screen
      title={name}
      up="tables"
      foot={
        <button type="button" class="primary" onClick={() => openAndRoll(id)}>
          Roll
        </button>
      }
      actions={stored && <IconButton icon="bin" label="Delete table" onClick={erase} />}
    >
      <div class="row">
        <p class="muted grow">
          {shortDie(plainDice(die))} · {plural(table.rows.length, "row")}
          {table.noRepeats && " · no repeats"}
        </p>
        {stored && (
          <a class="button quiet" href={`#/tables/${id}/edit`}>
            Edit
          </a>
        )}
        <button type="button" class="quiet" onClick={() => go(`tables/${copyTable(table)}/edit`)}>
          Copy
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => openSheet("Export", () => <ExportSheet tables={[stored ?? packTable(table)]} />)}
        >
          Export
        </button>
      </div>
      <HouseNote table={table} />
      {searchBox}
      {!rows.length && (
        <p class="hint">{table.rows.length ? "No row matches." : "This table has no rows yet."}</p>
      )}
      <LongList items={rows} focus={Math.max(0, current ? rows.indexOf(current) : 0)}>
        {(row) => (
          <div class="item table-row" key={row.id} aria-current={row === current || undefined}>
            <span class="range">
              {rangeLabel(row)} {waysFor && <small>{percent(chanceOf(...waysFor(row)), 1)} </small>}
            </span>
            <RowText row={row} collection={table.collection} />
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
    </Screen>
  );
}

export function TableScreen({ id }: { id: string }): VNode {
  const table = findTable(id);
  if (table) return <TablePage table={table} />;
  return <WhenReady need={needArrivals}>{() => <Missing noun="table" id={id} />}</WhenReady>;
}
