import type { Roller, Tone } from "./roller.ts";
import type { Kept, Scene, Values } from "./scene.ts";

interface BaseInput {
  /** Its name in links and stored setups. */
  key: string;
  label: string;
  hint?: string;
  /** Sits behind the chip for optional scores. */
  tucked?: boolean;
  /** Left out of a setup's description while it has its initial value. */
  quiet?: boolean;
}

export interface NumberInput extends BaseInput {
  kind?: "number";
  min: number;
  max: number;
  /** Without one the input is optional, and starts unknown. */
  initial?: number;
  /** Where the stepper starts from unknown. */
  typical?: number;
  /** A caster holds this score. */
  score?: boolean;
  /** With a caster, this is how many things of that kind they keep. */
  tallies?: string;
  /** A count goes on from roll to roll: on the caster or, without one, in the setup of the rule with this id. */
  countedBy?: string;
}

export type Input =
  | NumberInput
  | (BaseInput & { kind: "choice"; options: string[]; initial: string })
  | (BaseInput & { kind: "text" | "dice"; initial?: string });

/** One of the lists on a caster. */
export interface KeptKind {
  kind: string;
  title: string;
  /** The button that removes one. */
  remove: string;
  /** The rule that rolls one, whose table is picked from when adding one by hand. */
  rolledOn?: string;
}

/** Stands for a game in a rule that any caster can use. */
export const ANY_GAME = "any";

export interface Rule {
  /** Also its link: `bind` opens at `#/bind`. */
  id: string;
  title: string;
  /** The id of the game whose casters can use it. */
  game?: string;
  blurb?: string;
  /** A line drawing for its tile, as an SVG path on a 24 × 24 grid. */
  emblem?: string;
  inputs: Input[];
  resolve(roller: Roller, scene: Scene): void;
  /** A few words that lead the odds, such as the target. */
  aim?(values: Values): string;
  /** Top-level outcomes in order, shown even when impossible. */
  outcomes?: [label: string, tone: Tone][];
  /** The no-repeat tables that it can draw from. */
  decks?: string[];
  /** One of its parts can change a count that a later step reads. */
  hasPartsThatCount?: boolean;
  /** Of all that the caster keeps, what to remember with this setup. */
  reminders?(values: Values, kept: Kept[]): Kept[];
  /** What it can leave on a caster, where no game says so. */
  keeps?: KeptKind[];
}

export const isNumberInput = (input: Input): input is NumberInput => (input.kind ?? "number") === "number";
