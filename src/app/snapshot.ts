// An entry remembers the player's own rows and procedures that it used, so that no later edit rewrites it.
import type { Procedure } from "../engine/procedure/procedure.ts";
import type { Progress } from "../engine/roller.ts";
import { isTable, type Library, type Rollable } from "../engine/scene.ts";
import { directoryOf } from "../tables/links.ts";
import { endsOf, rowsAt } from "../tables/look-up.ts";
import { endOf, startOf } from "../tables/span.ts";
import type { Row, Table } from "../tables/table.ts";
import { isOwn } from "./library.ts";

/** A table with only the rows that came up, at these totals. An open end is null. */
type Excerpt = Table & { totals: number[]; ends: (number | null)[] };
type Source = Excerpt | Procedure;

const rowsUsed = (rows: Row[], totals: number[]): Row[] => [
  ...new Set(totals.flatMap((total) => rowsAt(rows, total))),
];

const excerptOf = (table: Table, totals: number[]): Excerpt => ({
  ...table,
  rows: rowsUsed(table.rows, totals),
  totals,
  ends: endsOf(table.rows),
});

const sourcesIn = (snapshot: string | undefined): Source[] => JSON.parse(snapshot ?? "[]");

export function takeSnapshot(used: Progress["sources"], earlier: string | undefined): string | undefined {
  const known = sourcesIn(earlier).map(({ id }) => id);
  const sources = [...used]
    .filter(([{ id }]) => isOwn(id) || known.includes(id))
    .map(([source, totals]) => (isTable(source) ? excerptOf(source, [...new Set(totals)]) : source));
  return sources.length ? JSON.stringify(sources) : undefined;
}

/** The table as it is now, but for its die, its ends and the rows that came up. */
function restored({ totals, ends: [low, high], ...old }: Excerpt, now: Rollable | undefined): Table {
  const ids = new Set(old.rows.map(({ id }) => id));
  const isFree = (row: Row) =>
    !ids.has(row.id) &&
    endOf(row) >= (low ?? -Infinity) &&
    startOf(row) <= (high ?? Infinity) &&
    !totals.some((total) => total >= startOf(row) && total <= endOf(row));
  const others = now && isTable(now) ? now.rows.filter(isFree) : [];
  return { ...old, rows: [...others, ...old.rows].sort((a, b) => a.min - b.min) };
}

function isUnchanged(source: Source, now: Rollable | undefined): boolean {
  const present = now && isTable(now) && isTable(source) ? excerptOf(now, source.totals) : now;
  return JSON.stringify(present) === JSON.stringify(source);
}

/** The library as an entry knew it. Where nothing has changed, that is the library itself. */
export function libraryAt(snapshot: string | undefined, live: Library): Library {
  const changed = sourcesIn(snapshot)
    .filter((source) => !isUnchanged(source, live.open(source.id)))
    .map((source) => (isTable(source) ? restored(source, live.open(source.id)) : source));
  if (!changed.length) return live;
  const old = directoryOf(changed);
  return {
    byId: (id) => old.byId(id) ?? live.byId(id),
    called(name, collection) {
      const [now, then] = [live.called(name, collection), old.called(name, collection)];
      return now.length === 1 || !then.length ? now : then;
    },
    all: () => [...changed, ...live.all().filter(({ id }) => !old.byId(id))],
    open: (id) => changed.find((source) => source.id === id) ?? live.open(id),
  };
}

export const sourceIdsIn = (snapshot: string | undefined): string[] =>
  sourcesIn(snapshot).map(({ id }) => id);

/** The name of a table that the entry used and that is gone, with all the rows that did not come up. */
export const lostSourceIn = (snapshot: string | undefined, live: Library): string | undefined =>
  sourcesIn(snapshot).find((source) => isTable(source) && !live.byId(source.id))?.name;
