import type { Thrown } from "../dice/throw.ts";
import type { Meaning, Tone } from "./roller.ts";

/** A total thrown, a check decided (1 is a pass) or an option chosen. */
export interface Answer extends Thrown {
  byHand?: boolean;
}

/** Keyed by their part's path, so that a correction never lends a die to another purpose. */
export type Answers = Record<string, Answer>;

export interface Throw extends Answer {
  key: string;
  dice: string;
}

/** One roll, check or choice on the way to a result. */
export interface DiceLine extends Partial<Meaning> {
  name: string;
  throws: Throw[];
  total?: number;
  /** The answer that would turn this check the other way. */
  overrule?: { key: string; value: number; label: string };
  /** The key of the player's answer to this question. */
  answered?: string;
}

interface Asking {
  key: string;
  name: string;
  /** The key of the answer before this one, which Back takes back. */
  previous?: string;
}

export interface DicePrompt extends Asking {
  kind: "dice";
  dice: string;
  /** A total that was entered and cannot come up. */
  refused?: number;
}

export interface Question extends Asking {
  kind: "question";
  stake: string;
  options: { label: string; value: number }[];
  /** For a check: its dice, its target in words, and the key of the input that would let Fizzle roll it. */
  dice?: string;
  needs?: string;
  score?: string;
}

export type Prompt = DicePrompt | Question;

/** A linked roll, a bystander or a procedure's line. */
export interface Part {
  path: string;
  label: string;
  /** Empty while it is unfinished. */
  text: string;
  parts: Part[];
}

/** A result as it is shown, and as History keeps it. */
export interface Result {
  tone: Tone;
  kicker: string;
  headline: string;
  lines: string[];
  parts: Part[];
  notes: string[];
  /** The dice of every part, in the order that they were thrown. */
  trail: DiceLine[];
  offers: { key: string; label: string }[];
  takesBystanders?: boolean;
  /** Present while the roll is unfinished. */
  prompt?: Prompt;
}
