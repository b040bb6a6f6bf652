import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { collections } from "../../app/collections.ts";
import { builtIns, findTable, isOwn } from "../../app/library.ts";
import { copyTable, deleteTable } from "../../app/tables.ts";
import { chanceOf, percent } from "../../engine/chance.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { waysToRoll } from "../../tables/row-chances.ts";
import { rangeLabel } from "../../tables/span.ts";
import type { Table } from "../../tables/table.ts";
import { IconButton } from "../controls/icon.tsx";
import { Missing } from "../shell/not-found.tsx";
import { offerUndo } from "../shell/offer-undo.ts";
import { go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";
import { aboutGame } from "./about.ts";
import { Credit } from "./credit.tsx";
import { HouseNote } from "./house-note.tsx";
import { openAndRoll, sizeOf } from "./items.tsx";
import { PlacedList, queryAt } from "./list-place.tsx";
import { RowText } from "./row-text.tsx";
import { Sending } from "./sending.tsx";
import { useRowFilter } from "./use-row-filter.tsx";
import "./tables.css";

export const editCopy = (table: Table): void => go(`tables/${copyTable(table)}/edit`);

function TablePage({ table }: { table: Table }): VNode {
  const { id, name, die } = table;
  const game = builtIns.get(id)?.game;
  const collection = collections.value.get(table.collection);
  // Back leads to the search that it was found by, if there is one.
  const up = queryAt("tables") ? "tables" : `collections/${table.collection}`;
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
      go(up, true);
      offerUndo(`Deleted “${name}”.`, deleteTable(table));
    });
  return (
    <Screen
      title={name}
      subtitle={
        <small>
          {sizeOf({ die, count: table.rows.length })}
          {table.noRepeats && " · no repeats"} · {collection?.name}
        </small>
      }
      up={up}
      foot={
        <button type="button" class="primary" onClick={() => openAndRoll(id)}>
          Roll
        </button>
      }
      actions={isOwn(id) && <IconButton icon="bin" label="Delete table" onClick={erase} />}
    >
      {collection && <Credit collection={collection} />}
      <div class="row tools">
        {isOwn(id) ? (
          <a class="button quiet" href={`#/tables/${id}/edit`}>
            Edit
          </a>
        ) : (
          <button type="button" class="quiet" onClick={() => editCopy(table)}>
            Copy to edit
          </button>
        )}
        <Sending name={name} ids={[id]} />
      </div>
      <HouseNote table={table} />
      {searchBox}
      {!rows.length && (
        <p class="hint">{table.rows.length ? "No row matches." : "This table has no rows yet."}</p>
      )}
      <PlacedList items={rows} focus={current && Math.max(0, rows.indexOf(current))}>
        {(row) => (
          <div class="item table-row" aria-current={row === current || undefined}>
            <span class="range">
              {rangeLabel(row)} {waysFor && <small>{percent(chanceOf(...waysFor(row)), 1)} </small>}
            </span>
            <RowText row={row} collection={table.collection} />
          </div>
        )}
      </PlacedList>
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
  return table ? <TablePage table={table} /> : <Missing noun="table" id={id} />;
}
