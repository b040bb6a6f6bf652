// Turns an outline back into a record.
import { dieFor } from "../../tables/die-for.ts";
import { numbered } from "../../tables/row-edits.ts";
import type { Span } from "../../tables/span.ts";
import { type Row, spanOnly, type Table } from "../../tables/table.ts";
import { type Fields, FOLLOWS, KEYED, type Outline, OWN } from "../outline.ts";
import { openTable, packTable } from "../packing.ts";
import type { Records, Store, StoredTable } from "../records.ts";

function itemsIn(outline: Outline, list: string): Fields[] {
  const prefix = `${list}/`;
  return [...outline].flatMap(([item, fields]) =>
    item.startsWith(prefix) ? { id: item.slice(prefix.length), ...fields } : [],
  );
}

/** A row from a plain list keeps the totals that it had there, unless all the rows are still such a list. */
function assembleTable(id: string, outline: Outline, versions: StoredTable[]): StoredTable {
  const { dice, ...head } = outline.get(OWN) ?? {};
  const items = itemsIn(outline, "rows");
  const had = new Map(
    versions
      .toReversed()
      .flatMap((one) => openTable(one)?.rows ?? [])
      .map((row) => [row.id, row]),
  );
  const placed = items.map(({ id, span, words }) => {
    const totals = spanOnly((span === FOLLOWS ? had.get(`${id}`) : span) as Span);
    return { id, ...totals, ...(words as object) } as Row;
  });
  const rows = items.every(({ span }) => span === FOLLOWS) ? numbered(placed) : placed;
  const die = dice === FOLLOWS ? { die: dieFor(rows) } : (dice as object);
  return packTable({ id, ...head, ...die, rows } as Table);
}

/** `versions` are the records that the outline was made from, this device's first. */
export function assemble<S extends Store>(
  store: S,
  outline: Outline,
  versions: [Records[S], Records[S]],
): Records[S] {
  const [model] = versions;
  if (store === "tables") return assembleTable(model.id, outline, versions as StoredTable[]) as Records[S];
  const { roll, body, ...own } = outline.get(OWN) ?? {};
  const record: Fields = { id: model.id, ...(roll as object), ...(body as object) };
  const fields = Object.entries(own).filter(([, value]) => value !== undefined);
  for (const [name, value] of fields) if (!name.includes(".")) record[name] = value;
  for (const [name, value] of roll ? [] : Object.entries(model)) {
    if (Array.isArray(value)) record[name] = itemsIn(outline, name);
    else if (KEYED.includes(name))
      record[name] = Object.fromEntries(
        fields.flatMap(([key, one]) =>
          key.startsWith(`${name}.`) ? [[key.slice(name.length + 1), one]] : [],
        ),
      );
  }
  return record as Records[S];
}
