// Turns what was read into the records to save. It touches nothing, so the worker can run it for the preview.
import { mapWords, type Step } from "../engine/procedure/procedure.ts";
import { readSteps } from "../engine/procedure/read-steps.ts";
import { writeSteps } from "../engine/procedure/write-steps.ts";
import { newId } from "../storage/ids.ts";
import { openProcedure, openTable, packProcedure, packTable } from "../storage/packing.ts";
import type { Collection } from "../storage/records.ts";
import { dieFor } from "../tables/die-for.ts";
import type { RowDraft, TableDraft } from "../tables/draft.ts";
import { directoryOf, finderIn, nameKey } from "../tables/links.ts";
import type { FindId } from "../tables/parse-text.ts";
import { rangeLabel } from "../tables/span.ts";
import { parseRow, type Row } from "../tables/table.ts";
import { mapLinks, type NameOf, type Text, typedText } from "../tables/text.ts";
import { unlessBundled } from "./bundled-catalogue.ts";
import {
  type Draft,
  freeName,
  type Home,
  homeFor,
  type Parcel,
  type Shelf,
  type Stored,
} from "./import-homes.ts";

export interface Placed {
  draft: Draft;
  id: string;
  name: string;
  collection: string;
  /** The place of its file, among those imported together. */
  file: number;
  isSent?: boolean;
  old?: Stored;
}

export interface Placing {
  homes: Home[];
  items: Placed[];
}

/** What saving one table or procedure would do. */
export interface Effect {
  /** Undefined if it is there already, just as it is. */
  record?: Stored;
  /** How many rows are new, changed or gone, where it replaces a table. */
  rows?: { added: number; changed: number; removed: number };
}

export interface ImportPlan {
  collections: Collection[];
  records: Stored[];
  /** Of everything in the import, changed or not. */
  ids: string[];
}

/** Gives everything its id and its collection. Each parcel sees those before it, so that they can share one. */
export function place(parcels: (Parcel & { file: number })[], shelf: Shelf): Placing {
  let { collections, stored } = shelf;
  const items: Placed[] = [];
  const homes = parcels.map((parcel) => {
    const home = homeFor(parcel, { ...shelf, collections, stored });
    const { collection, replaces } = home;
    const replaced = new Set(replaces.values());
    collections = [...collections.filter(({ id }) => id !== collection.id), collection];
    stored = stored.filter((one) => !replaced.has(one));
    const neighbours = [...stored, ...items].filter((one) => one.collection === collection.id);
    const taken = new Set(neighbours.map(({ name }) => nameKey(name)));
    for (const draft of parcel.drafts) {
      const old = replaces.get(draft);
      const name = old ? draft.name : freeName(draft.name, taken);
      items.push({
        draft,
        id: old?.id ?? newId(),
        name,
        collection: collection.id,
        file: parcel.file,
        isSent: parcel.isSent,
        old,
      });
    }
    return home;
  });
  return { homes, items };
}

/** A row keeps the id of the old one with its words or, failing that, with its totals. So it stays drawn. */
function rowsFrom(
  drafts: RowDraft[],
  old: Row[],
  parse: (draft: RowDraft) => Row,
  typed: (row: Row) => string,
) {
  const rows = drafts.map(parse);
  const left = new Set(old);
  const matches = new Map<Row, Row>();
  const whole = (row: Row) => `${rangeLabel(row)} ${typed(row)}`;
  for (const keyOf of old.length ? [whole, typed, rangeLabel] : []) {
    const byKey = new Map<string, Row[]>();
    for (const row of [...left].reverse())
      if (!byKey.get(keyOf(row))?.push(row)) byKey.set(keyOf(row), [row]);
    for (const row of rows) {
      const match = matches.has(row) ? undefined : byKey.get(keyOf(row))?.pop();
      if (match && left.delete(match)) matches.set(row, match);
    }
  }
  const prefix = old.length ? newId().slice(0, 5) : "r";
  const changed = [...matches].filter(([row, match]) => whole(row) !== whole(match)).length;
  return {
    rows: rows.map((row, at) => ({ ...row, id: matches.get(row)?.id ?? prefix + at.toString(36) })),
    counts: { added: rows.length - matches.size, changed, removed: left.size },
  };
}

/** Works out each item's record. A link looks in its own file, then in the rest of the import, then on the shelf. */
export function effectsAmong(items: Placed[], shelf: Shelf): (item: Placed) => Effect {
  const ids = new Set(items.map(({ id }) => id));
  const directory = directoryOf(
    items,
    shelf.stored.filter(({ id }) => !ids.has(id)),
    shelf.others,
  );
  const inFile = new Map(
    items.toReversed().map(({ file, draft, id }) => [`${file} ${nameKey(draft.alias ?? draft.name)}`, id]),
  );
  const nameOf: NameOf = (id) => directory.byId(id)?.name;

  /** An alias is of no use outside its file. */
  function withRealNames<T extends Text>(text: T): T {
    let hasAlias = false;
    const named = mapLinks(text, (link) => {
      const name = link.target && nameOf(link.target);
      if (!name || nameKey(name) === nameKey(link.name)) return link;
      hasAlias = true;
      return { ...link, name, written: undefined };
    });
    return hasAlias ? { ...named, text: typedText(named) } : text;
  }

  function tableEffect(
    { id, name, collection, old: stored, isSent }: Placed,
    draft: TableDraft,
    find: FindId,
  ): Effect {
    const old = stored && "rows" in stored ? openTable(stored) : undefined;
    const parse = (row: RowDraft) => withRealNames(parseRow(row, "", find));
    const { rows, counts } = rowsFrom(
      draft.rows,
      old?.rows ?? [],
      parse,
      (row) => typedText(row, nameOf).toLowerCase() + row.text.replace(/\[\[.*?\]\]/g, ""),
    );
    // Most formats cannot say whether rows repeat, so the player's own switch holds.
    const noRepeats = (draft.noRepeats ?? (isSent ? undefined : old?.noRepeats)) || undefined;
    const isSame =
      old?.name === name &&
      old.die === draft.die &&
      !old.noRepeats === !noRepeats &&
      !Object.values(counts).some(Boolean);
    if (isSame) return {};
    const hasTypedDie = draft.die !== dieFor(rows) || undefined;
    return {
      record: packTable({ ...old, id, name, collection, die: draft.die, hasTypedDie, noRepeats, rows }),
      rows: old && counts,
    };
  }

  return (item) => {
    const { id, name, collection, draft, file, old } = item;
    const byName = finderIn(directory, collection);
    // What Fizzle wrote holds all that it links to, and a name here must not change how it is read.
    const find: FindId = (name) =>
      inFile.get(`${file} ${nameKey(name)}`) ?? (item.isSent ? undefined : unlessBundled(byName(name)));
    if ("rows" in draft) return tableEffect(item, draft, find);
    const steps = mapWords(readSteps(draft.text, "s", find).steps, withRealNames);
    const written = (steps: Step[] = []) => writeSteps(steps, nameOf);
    const isSame =
      old?.name === name && "steps" in old && written(openProcedure(old)?.steps) === written(steps);
    return isSame ? {} : { record: packProcedure({ id, name, collection, steps }) };
  };
}

export function planImport({ homes, items }: Placing, shelf: Shelf): ImportPlan {
  const effectOf = effectsAmong(items, shelf);
  const used = new Set(items.map(({ collection }) => collection));
  return {
    collections: homes.map(({ collection }) => collection).filter(({ id }) => used.has(id)),
    records: items.flatMap((item) => effectOf(item).record ?? []),
    ids: items.map(({ id }) => id),
  };
}
