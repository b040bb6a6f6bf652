// Tables and procedures are stored with their rows and steps as JSON, and unpacked on first use.
import * as v from "valibot";
import { isTableDice } from "../dice/variables.ts";
import type { Procedure, Step } from "../engine/procedure/procedure.ts";
import type { Row, Table } from "../tables/table.ts";
import { number, text } from "./fields.ts";
import type { StoredProcedure, StoredTable } from "./records.ts";

const pieces = v.optional(
  v.array(
    v.union([
      text,
      v.object({ kind: v.literal("dice"), formula: text }),
      v.object({ kind: v.literal("link"), name: text }),
    ]),
  ),
);
const rowsSchema = v.array(
  v.object({
    id: text,
    min: number,
    max: number,
    open: v.optional(v.picklist(["above", "below"])),
    text,
    pieces,
    again: v.optional(v.object({ times: number })),
  }),
);
const stepsSchema = v.array(
  v.object({ id: text, depth: number, kind: text, words: v.optional(v.object({ text, pieces })) }),
);

function readJson(json: string, schema: v.GenericSchema): unknown {
  try {
    const data: unknown = JSON.parse(json);
    return v.is(schema, data) ? data : undefined;
  } catch {
    // Damage is reported as no result.
  }
}

const tables = new WeakMap<StoredTable, Table | undefined>();
const procedures = new WeakMap<StoredProcedure, Procedure | undefined>();

export function packTable(table: Table): StoredTable {
  const { id, name, collection, die, noRepeats, hasTypedDie, copyOf, rows } = table;
  const head = { id, name, collection, die, noRepeats, hasTypedDie, copyOf };
  const stored = { ...head, count: rows.length, rows: JSON.stringify(rows) };
  tables.set(stored, table);
  return stored;
}

export function packProcedure(procedure: Procedure): StoredProcedure {
  const { id, name, collection, steps } = procedure;
  const stored = { id, name, collection, count: steps.length, steps: JSON.stringify(steps) };
  procedures.set(stored, procedure);
  return stored;
}

/** Undefined if it is damaged. */
export function openTable(stored: StoredTable): Table | undefined {
  if (!tables.has(stored)) {
    const { id, name, collection, die, noRepeats, hasTypedDie, copyOf } = stored;
    const rows = isTableDice(die) ? (readJson(stored.rows, rowsSchema) as Row[] | undefined) : undefined;
    tables.set(stored, rows && { id, name, collection, die, noRepeats, hasTypedDie, copyOf, rows });
  }
  return tables.get(stored);
}

/** Undefined if it is damaged. */
export function openProcedure(stored: StoredProcedure): Procedure | undefined {
  if (!procedures.has(stored)) {
    const { id, name, collection } = stored;
    const steps = readJson(stored.steps, stepsSchema) as Step[] | undefined;
    procedures.set(stored, steps && { id, name, collection, steps });
  }
  return procedures.get(stored);
}

/** Lets a copy that differs only in its stamp share the unpacked rows or steps. */
export function shareUnpacked(original: object, copy: object): void {
  for (const cache of [tables, procedures] as WeakMap<object, unknown>[])
    if (cache.has(original)) cache.set(copy, cache.get(original));
}
