import type { Directory } from "../tables/links.ts";
import type { Table } from "../tables/table.ts";
import type { Procedure } from "./procedure/procedure.ts";

export type Values = Record<string, number | string>;

/** Something that a roll has left on a caster. */
export interface Kept {
  id: string;
  kind: string;
  /** The title of its kind, where no game supplies one. */
  heading?: string;
  label: string;
  detail?: string;
  /** The table and row that it came from. */
  source?: string;
  /** The first total of that row. */
  row?: number;
  /** The level that it takes to remove it. */
  level?: number;
  /** The key of a score that it may change. */
  affects?: string;
  /** The one kind of spell that it is for. */
  appliesTo?: string;
}

export interface Creature {
  id: string;
  name: string;
  scores: Record<string, number>;
}

export type Rollable = Table | Procedure;

export const isTable = (rollable: Rollable): rollable is Table => "rows" in rollable;

export interface Library extends Directory {
  /** Undefined if it is missing or damaged. */
  open(id: string): Rollable | undefined;
}

/** What a rule knows, apart from its dice. */
export interface Scene {
  values: Values;
  /** What the caster keeps. */
  kept: Kept[];
  library: Library;
  /** The id of the table that the player put in each slot. */
  slots: Record<string, string>;
  /** The rows of a no-repeat table that are out of it, for the part at this path. */
  drawn(table: string, path: string): ReadonlySet<string>;
  /** The totals that a procedure has named so far. */
  totals?: ReadonlyMap<string, () => { total: number; alike: number }>;
}

/** A player may call an input "constructor", which every object seems to have. */
export const valueAt = <T>(values: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(values, key) ? values[key] : undefined;

export function withValue<T>(
  values: Record<string, T>,
  key: string,
  value: NoInfer<T> | undefined,
): Record<string, T> {
  const { [key]: _, ...others } = values;
  return value === undefined || value === "" ? others : { ...others, [key]: value };
}

export function optional(values: Values, key: string): number | undefined {
  const value = values[key];
  return typeof value === "number" ? value : undefined;
}

/** The value of an input that has an initial value, and so is never unknown. */
export const required = (values: Values, key: string): number => Number(values[key]);
