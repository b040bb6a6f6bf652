// A record as the pieces that two devices can change apart from each other.
import { dieFor } from "../tables/die-for.ts";
import { isPlainList } from "../tables/row-edits.ts";
import { spanOnly, type Table } from "../tables/table.ts";
import { openTable } from "./packing.ts";
import type { Records, Store } from "./records.ts";

export type Fields = Record<string, unknown>;

/** The record's own fields under OWN, then those of each item in its lists, in order, under `list/id`. */
export type Outline = Map<string, Fields>;

export const OWN = "";
/** Stands for a span or a die that follows from the rows, so that renumbering is no edit. */
export const FOLLOWS = "follows";

/** These hold one field for each of their keys, such as `scores.level`. */
export const KEYED = ["scores", "values"];
const LISTS = ["kept", "party", "drawn"];

function outlineOfTable({ id: _, rows, die, hasTypedDie, noRepeats, ...head }: Table): Outline {
  const isList = isPlainList(rows);
  const dice = !hasTypedDie && die === dieFor(rows) ? FOLLOWS : { die, hasTypedDie };
  const outline: Outline = new Map([[OWN, { ...head, noRepeats: !!noRepeats, dice }]]);
  for (const row of rows) {
    const { id, text, pieces, again } = row;
    outline.set(`rows/${id}`, { span: isList ? FOLLOWS : spanOnly(row), words: { text, pieces, again } });
  }
  return outline;
}

function outlineOfFields(fields: Fields): Outline {
  const own: Fields = {};
  const outline: Outline = new Map([[OWN, own]]);
  for (const [name, value] of Object.entries(fields)) {
    if (KEYED.includes(name))
      for (const [key, one] of Object.entries(value as Fields)) own[`${name}.${key}`] = one;
    else if (LISTS.includes(name))
      for (const { id, ...item } of value as Fields[]) outline.set(`${name}/${id}`, item);
    else own[name] = value;
  }
  return outline;
}

/** Empty for a damaged table. */
export function outlineOf(store: Store, record: Records[Store]): Outline {
  const { id: _, updated: __, version: ___, clocks: ____, ...fields } = record as Fields;
  if (store === "tables") {
    const table = openTable(record as Records["tables"]);
    return table ? outlineOfTable(table) : new Map();
  }
  if (store === "history") {
    const { note = "", pinned = false, undone = false, ...roll } = fields;
    return outlineOfFields({ note, pinned, undone, roll });
  }
  if (store === "procedures") {
    // Steps lean on each other, so they are one piece.
    const { count, steps, ...head } = fields;
    return outlineOfFields({ ...head, body: { count, steps } });
  }
  return outlineOfFields(fields);
}
