import * as v from "valibot";
import { isDice } from "../dice/notation.ts";
import type { Answers, Part, Result } from "../engine/result.ts";
import {
  creature,
  flag,
  kept,
  maybeNumber,
  maybeText,
  number,
  stamped,
  text,
  value,
  values,
} from "./fields.ts";

const texts = v.array(text);
const numbers = v.optional(v.array(number));
const answer = { value: number, faces: numbers, dropped: numbers, byHand: flag };
const answers: v.GenericSchema<Answers> = v.record(text, v.object(answer));

const diceLine = v.object({
  name: text,
  throws: v.array(v.object({ ...answer, key: text, dice: text })),
  total: maybeNumber,
  verdict: maybeText,
  detail: maybeText,
  row: v.optional(v.object({ table: text, total: number })),
  overrule: v.optional(v.object({ key: text, value: number, label: text })),
  answered: maybeText,
});

const part: v.GenericSchema<Part> = v.object({
  path: text,
  label: text,
  text,
  parts: v.array(v.lazy(() => part)),
});

const asking = { key: text, name: text, previous: maybeText };

const result: v.GenericSchema<Result> = v.object({
  tone: v.picklist(["good", "plain", "bad"]),
  kicker: text,
  headline: text,
  lines: texts,
  parts: v.array(part),
  notes: texts,
  trail: v.array(diceLine),
  offers: v.array(v.object({ key: text, label: text })),
  takesBystanders: flag,
  prompt: v.optional(
    v.union([
      v.object({
        ...asking,
        kind: v.literal("dice"),
        dice: v.pipe(text, v.check(isDice)),
        refused: maybeNumber,
      }),
      v.object({
        ...asking,
        kind: v.literal("question"),
        stake: text,
        options: v.array(v.object({ label: text, value: number })),
        dice: maybeText,
        score: maybeText,
      }),
    ]),
  ),
});

const draws = v.array(v.object({ table: text, row: text, path: text }));
const named = v.optional(v.object({ id: text, name: text }));

/** A caster's score or a setup's value that a roll changed. */
const adjustment = v.object({
  store: v.picklist(["casters", "setups"]),
  id: text,
  key: text,
  before: v.optional(value),
  after: v.optional(value),
  /** Later rolls build on it, so the roll cannot be taken back once it has changed again. */
  isCount: flag,
  /** The id of the kept thing that the player changed it for. */
  because: maybeText,
});

/** The player's change to one field of something that the roll left on its caster. */
const amendment = v.object({
  kept: text,
  field: v.picklist(["label", "detail", "level"]),
  was: v.optional(value),
  now: v.optional(value),
});

/** One roll in History. */
export const entry = v.object({
  ...stamped,
  time: number,
  rule: text,
  title: text,
  /** The inputs in words, as they were shown. */
  setup: text,
  values,
  caster: named,
  favourite: named,
  /** It was rolled from a saved setup, and leaves its screen's own alone. */
  isFromSaved: flag,
  /** Missing dice are asked for, not thrown. */
  ownDice: flag,
  answers,
  /** Its answers are from before parts had paths: `name|dice`, and a count for each repeat. */
  keyedByName: flag,
  bystanders: v.optional(v.array(creature)),
  slots: v.optional(v.record(text, text)),
  /** JSON: the player's own rows and procedures that it used, as they then were. */
  sources: maybeText,
  result,
  /** What it left on its caster, and a mark of the caster's list before and after. */
  kept: v.array(kept),
  before: text,
  after: text,
  amendments: v.optional(v.array(amendment)),
  drawn: v.optional(draws),
  /** Rows that its other parts hold while one part is rolled again. */
  held: v.optional(draws),
  adjustments: v.optional(v.array(adjustment)),
  undone: flag,
  corrected: flag,
  rerolled: flag,
  pinned: flag,
  note: maybeText,
});

export type Adjustment = v.InferOutput<typeof adjustment>;
export type Amendment = v.InferOutput<typeof amendment>;
