import { grouped } from "../../dice/wording.ts";
import { MAX_ROWS } from "../draft.ts";

/** One table as cells, whatever format it came in. */
export interface Sheet {
  cells: string[][];
  title?: string;
  /** The heading above its title, which tells tables of the same name apart. */
  section?: string;
  die?: string;
  noRepeats?: boolean;
  /** What links in the same file call it. */
  anchor?: string;
  /** `keyed` is [range, text] and `list` is [text], both without a header. Otherwise it is worked out. */
  shape?: "keyed" | "list";
  hasHeader?: boolean;
  /** The format itself says that the numbers are ranges. */
  isExact?: boolean;
  notes?: string[];
}

export interface Reading {
  sheets: Sheet[];
  leftOut: string[];
}

/** Input that cannot be read. Its message names the cause and the cure. */
export class Unreadable extends Error {}

/** Titles, rules and wrapped lines are not rows, so a count of lines gives only a first, rough check. */
export const MAX_LINES_PER_ROW = 4;

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS)
    throw new Unreadable(
      `This has more than ${grouped(MAX_ROWS)} rows, which is the limit. Split it into smaller parts.`,
    );
}

export const MAX_COLUMNS = 200;

export function checkColumnCount(count: number): void {
  if (count > MAX_COLUMNS)
    throw new Unreadable(`This has more than ${MAX_COLUMNS} columns. Put each row on a line of its own.`);
}

export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;
