import type { CollectionDraft, ProcedureDraft, TableDraft } from "../draft.ts";

/**
 * What a line is. `first` is a row that starts a new table, `hyphen` a joined line that keeps the hyphen
 * before it, `step` a line of a procedure, and `about` a collection's name, credit or licence.
 */
export type Role = "title" | "heading" | "row" | "first" | "joined" | "hyphen" | "out" | "step" | "about";

/** The roles that the player has chosen, by line. */
export type Pins = ReadonlyMap<number, Role>;

/** The player's answers, by the id of the question. */
export type Answers = Readonly<Record<string, string>>;

/** What every reader of lines is given. */
export interface Input {
  text: string;
  lines: string[];
  fileName: string;
  pins: Pins;
  answers: Answers;
}

/** One table as cells, before anything is known about its columns. */
export interface Sheet {
  rows: { cells: string[]; line?: number }[];
  title?: string;
  /** The headings above its title, nearest first. */
  outline?: string[];
  header?: string[];
  /** The die in its heading, and the words beside that die. */
  die?: string;
  caption?: string;
  /** The prose just above it, which may say how it is rolled. */
  intro?: string;
  noRepeats?: boolean;
  /** What links in the file call it. */
  aliases?: string[];
  alias?: string;
  collection?: CollectionDraft;
  /** The format says what the first cell of each row is, so there is nothing to work out. */
  numbers?: "ranges" | "weights";
  notes: string[];
}

export interface FoundProcedure {
  procedure: ProcedureDraft;
  /** The line of its heading. Its text starts on the next, and keeps a blank line for each that is left out. */
  line: number;
  collection?: CollectionDraft;
}

export interface Option {
  id: string;
  label: string;
  /** What it would give. */
  sample: string;
}

/** Something that can be read in several ways that are about as likely. */
export interface Question {
  id: string;
  about: string;
  options: Option[];
  chosen: string;
  /** One way is far the likeliest, so the others are offered only on request. */
  isSure?: boolean;
}

export interface Found {
  table: TableDraft;
  /** Tells the tables of one sheet apart. The sheet's main table has none. */
  part?: string;
  /** A name that says little, such as "Result", for when it has no other. */
  spareName?: string;
  /** What can be added to its name, where another table has the same. */
  qualifiers?: string[];
  aliases?: string[];
  collection?: CollectionDraft;
  notes: string[];
  /** The line that each row came from. */
  lines?: (number | undefined)[];
}

/** One way to read something. The lowest cost is the likeliest. */
export interface Candidate {
  id: string;
  label: string;
  cost: number;
}

export interface Interpretation extends Candidate {
  tables(): Found[];
}

/** A stretch of the input that holds one table, or several side by side. */
export interface Section {
  title: string;
  /** Its title and the rows at each end, by which it is known again after an edit. */
  marks: string[];
  /** The names of its columns. */
  header?: string[];
  /** Likeliest first. */
  interpretations: Interpretation[];
}

/** A whole input, as one reader sees it. */
export interface Reading extends Candidate {
  sections: Section[];
  /** By line. A line with no role is blank, or only markup. */
  roles: (Role | undefined)[];
  procedures: FoundProcedure[];
  questions: Question[];
  notes: string[];
  /** Fizzle wrote it, so its names and text are kept to the letter. */
  isExact?: boolean;
  /** Why it cannot be used, even if it is the likeliest. */
  refusal?: string;
}

export const marksOf = <T>(title: string, rows: T[], textOf: (row: T) => string): string[] =>
  [title, ...[...rows.slice(0, 3), ...rows.slice(3).slice(-3)].map(textOf)].map((text) => text.slice(0, 80));

/** A table from a format that leaves no doubt. */
export function certain(found: Found): Section {
  return {
    title: found.table.name,
    marks: marksOf(found.table.name, found.table.rows, ({ text }) => text),
    interpretations: [{ id: "", label: "", cost: 0, tables: () => [found] }],
  };
}

export function onlyReading(
  sections: Section[],
  notes: string[] = [],
  roles: Reading["roles"] = [],
): Reading {
  return { id: "", label: "", cost: 0, sections, roles, notes, procedures: [], questions: [] };
}
