import { grouped } from "../../dice/wording.ts";
import { MAX_ROWS } from "../draft.ts";

/** Input that cannot be read. Its message names the cause and the cure. */
export class Unreadable extends Error {}

export function checkRowCount(count: number): void {
  if (count > MAX_ROWS)
    throw new Unreadable(
      `This has more than ${grouped(MAX_ROWS)} rows, which is the limit. Split it into smaller parts.`,
    );
}

/** Titles, rules and wrapped lines are not rows, so a count of lines gives only a first, rough check. */
export const checkLineCount = (count: number): void => checkRowCount(count / 4);

export const MAX_COLUMNS = 200;

export function checkColumnCount(count: number): void {
  if (count > MAX_COLUMNS)
    throw new Unreadable(`This has more than ${MAX_COLUMNS} columns. Put each row on a line of its own.`);
}

export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** The first few of some texts, in quotation marks. */
export function quoted(texts: Iterable<string>, shown = 3): string {
  const all = [...new Set(texts)];
  const more = all.length > shown ? ` and ${grouped(all.length - shown)} more` : "";
  const list = all.slice(0, shown).map((text) => `“${excerpt(text)}”`);
  return list.join(", ") + more;
}
