import * as v from "valibot";
import { entry } from "./entry.ts";
import { creature, flag, kept, maybeText, number, scores, stamped, text, values } from "./fields.ts";

const listed = { ...stamped, name: text, collection: text };

const schemas = {
  history: entry,
  favourites: v.object({ ...stamped, name: text, rule: text, values, caster: maybeText, order: number }),
  casters: v.object({
    ...stamped,
    name: text,
    game: text,
    scores,
    kept: v.array(kept),
    party: v.array(creature),
    notes: text,
  }),
  /** `rows` is JSON, so that thousands of tables load without building every row. */
  tables: v.object({
    ...listed,
    die: text,
    noRepeats: flag,
    hasTypedDie: flag,
    copyOf: maybeText,
    count: number,
    rows: text,
  }),
  procedures: v.object({ ...listed, count: number, steps: text }),
  collections: v.object({ ...stamped, name: text, credit: maybeText, licence: maybeText }),
  /** The ids of the rows drawn from the table with this id, each with the id of the roll that drew it. */
  decks: v.object({ ...stamped, drawn: v.array(v.object({ id: text, by: text })) }),
  /** The last inputs of the rule with this id. */
  setups: v.object({ ...stamped, values }),
  settings: v.object({ ...stamped, value: v.union([text, number, v.boolean()]) }),
  drafts: v.object({ ...stamped, text }),
  /** One line of Recently deleted. `contents` is JSON. */
  deleted: v.object({ ...stamped, time: number, noun: text, name: text, contents: text }),
};

export type Store = keyof typeof schemas;
export type Records = { [S in Store]: v.InferOutput<(typeof schemas)[S]> };
export type Entry = Records["history"];
export type Favourite = Records["favourites"];
export type Caster = Records["casters"];
export type StoredTable = Records["tables"];
export type StoredProcedure = Records["procedures"];
export type Collection = Records["collections"];

/** Records by store, as a backup holds them. */
export type Contents = { [S in Store]?: Records[S][] };

export const STORES = Object.keys(schemas) as Store[];

/** The collection for tables that were put in no other. It needs no record until it is edited. */
export const OWN_COLLECTION = "own";

export function isSound<S extends Store>(store: S, record: unknown): record is Records[S] {
  return v.is(schemas[store], record);
}
