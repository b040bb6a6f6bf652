import type { Stretch } from "../tables/stretches.ts";
import type { Table } from "../tables/table.ts";
import type { Procedure } from "./procedure/procedure.ts";
import type { Creature, Kept, Values } from "./scene.ts";

export type Tone = "good" | "plain" | "bad";

/** What a total means. For the odds, totals with the same verdict and row count as one. */
export interface Meaning {
  verdict: string;
  detail?: string;
  row?: { table: string; total: number };
}

/** A total that only calls for the same throw again has no share of the odds. */
export type MeaningOf = (total: number) => Meaning & { isVoid?: boolean };

export interface Check {
  name: string;
  dice: string;
  /** What hangs on it, for when the player has to answer. */
  stake: string;
  passed: string;
  failed: string;
  /** The key of the input that it is made against. */
  score?: string;
  /** Its target in words, for when the score is unknown: "needs under your Will". */
  needs?: string;
  /** Absent when the score is unknown. */
  test?: { needs: string; passes(total: number): boolean };
}

export interface PartHeading {
  /** Unique among the parts beside it, and the same whatever the dice show. */
  key: string;
  label: string;
  /** Its outcomes are those of the whole that it is in, and not a breakdown of them. */
  isLead?: boolean;
}

export interface Hand {
  total: number;
  /** The most dice that show one face. */
  alike: number;
}

/** A row taken from a no-repeat table, and the part that took it. */
export interface Draw {
  table: string;
  row: string;
  path: string;
}

/** What one run has done so far. */
export interface Progress {
  linkedRolls: number;
  textDice: number;
  drawn: Draw[];
  /** Words that stood in where a roll had no result, which no caster should keep. */
  blanks: Set<string>;
  /** Inputs that it has changed for the next roll. An empty text makes one unknown. */
  sets: Values;
  /** Each table that it rolled on with the totals that came up, and each procedure. */
  sources: Map<Table | Procedure, number[]>;
}

export const noProgress = (): Progress => ({
  linkedRolls: 0,
  textDice: 0,
  drawn: [],
  blanks: new Set(),
  sets: {},
  sources: new Map(),
});

/** Marks words as standing in for a result, and gives them back. */
export function blank({ progress }: Roller, words: string): string {
  progress.blanks.add(words);
  return words;
}

/** All that a rule can do. Random dice, the player's dice and the odds each supply their own. */
export interface Roller {
  readonly progress: Progress;
  /** False for the odds, which can then skip whatever only fills in text. */
  readonly wantsWords: boolean;
  /** The path of the part being rolled. */
  path(): string;
  /** Dice without a meaning only fill in text. `only` rules the other totals out. */
  roll(name: string, dice: string, meaning?: MeaningOf, only?: Stretch[]): number;
  /** Throws dice whose total is used later. The odds branch only when it is asked for. */
  hold(name: string, dice: string, needsFaces: boolean): () => Hand;
  check(check: Check): boolean;
  choose(name: string, stake: string, options: string[]): number;
  /** Puts a button on the card, and says whether it has been tapped. */
  offer(name: string, label: string): boolean;
  /** Lets the player add bystanders on the card, and gives those added. */
  bystanders(): Creature[];
  /** Rolls a part of the result, which has its own dice, and gives its text. The odds may skip the body. */
  part(heading: PartHeading, body: () => string): string;
  /** Gives the dice thrown in the body a path of their own, without showing a part. */
  within<T>(key: string, body: () => T): T;
  /** Branches that only add parts. The odds follow them apart, unless one of those parts may be the headline. */
  aside(key: string, body: () => void, mayLead: boolean): void;
  /** Names a branch of the odds. Later calls in the same part name its sub-branches. */
  outcome(label: string, tone?: Tone): void;
  /** The odds go no further than this point. */
  endOfOdds(): void;
  /** Sets the top of the card. */
  say(headline: string, kicker?: string, tone?: Tone): void;
  line(text: string): void;
  /** Small print: a ruling, or whose table was used. */
  note(text: string): void;
  keep(kept: Omit<Kept, "id">): void;
}
