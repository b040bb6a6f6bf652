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

/** Every write sets these: when it was made, in milliseconds, and a random word that no other write has. */
export const stamped = { id: text, updated: maybeNumber, version: maybeText };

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
