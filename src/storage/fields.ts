// The small schemas that the records are built from.
import * as v from "valibot";

export const text = v.string();
// JSON cannot hold Infinity, so a backup with one could not be restored.
export const number = v.pipe(v.number(), v.finite());
export const maybeText = v.optional(text);
export const maybeNumber = v.optional(number);
export const flag = v.optional(v.boolean());
export const value = v.union([number, text]);
export const values = v.record(text, value);
export const scores = v.record(text, number);

/** When a write was made, and by whom. */
const moment = v.tuple([number, text]);

const clocks = v.object({
  /** The moment of every piece that has not changed since the record was made. */
  first: moment,
  /** The latest time that it has heard of from each writer. */
  seen: v.record(text, number),
  /** By item and field. The empty field is the making of the item. */
  edits: v.record(text, v.record(text, moment)),
  /** By item, with a fingerprint of what it held. */
  removals: v.record(text, v.object({ at: moment, mark: text })),
});

export type Moment = v.InferOutput<typeof moment>;
export type Clocks = v.InferOutput<typeof clocks>;

/** Every write sets these: when it was made, in milliseconds, and a random word that no other write has. */
export const stamped = { id: text, updated: maybeNumber, version: maybeText, clocks: v.optional(clocks) };

export const kept = v.object({
  id: text,
  kind: text,
  heading: maybeText,
  label: text,
  detail: maybeText,
  source: maybeText,
  row: maybeNumber,
  level: maybeNumber,
  affects: maybeText,
  appliesTo: maybeText,
});

export const creature = v.object({ id: text, name: text, scores });
