import { isTableDice } from "../dice/variables.ts";
import type { Row } from "./table.ts";

/** What stands between [[double brackets]] in a row. */
export type Mark = { dice: string } | { name: string; id?: string };

export const MARK: RegExp = /\[\[([^[\]\n]{1,300})\]\]/g;
export const VARIABLE: RegExp = /\(([a-z]{2,20})\)/g;

/** Dice written in ordinary text, such as "2d6 goblins" or "1d6 − 2 gems". */
export const LOOSE_DICE: RegExp =
  /(?<![\w.,])\d{0,4}[dD](?:\d+(?:,000)*|%)(?:k[hl]\d)?(?: ?[+−–×x*-] ?(?:\d*[dD]\d+|\d+(?:,\d{3})*)(?![\d%]|[.,]\d))*(?![\dd]|\.\d)/g;

export function readMark(inside: string): Mark {
  if (isTableDice(inside)) return { dice: inside };
  const [, name = inside, id] = /^(.*)#([\w-]+)$/.exec(inside) ?? [];
  return { name, id };
}

export function linkTo({ name, id }: { name: string; id?: string }): string {
  return `[[${name.replace(/[[\]\n]/g, " ").slice(0, 200)}${id ? `#${id}` : ""}]]`;
}

/** Text with its marks spelled out for reading. */
export function plainText(text: string): string {
  return text.replace(MARK, (_, inside: string) => {
    const mark = readMark(inside);
    return "dice" in mark ? plainDice(mark.dice) : mark.name;
  });
}

export const plainDice = (dice: string): string => dice.replace(/\(([a-z]{2,20})\)(?!d)/g, "$1");

const HEADLINE_LENGTH = 70;

/** Splits text into a short part to read first, and the rest. */
export function splitName(text: string): [name: string, description: string] {
  const newline = text.indexOf("\n");
  if (newline > 0 && newline <= HEADLINE_LENGTH * 2) return [text.slice(0, newline), text.slice(newline + 1)];
  return [text, ""];
}

export function nameOf(row: Row): string {
  const name = plainText(splitName(row.text)[0]);
  return name.length > HEADLINE_LENGTH ? `${name.slice(0, HEADLINE_LENGTH).trimEnd()}…` : name || "(blank)";
}

const TIMES: Record<string, number> = { twice: 2, two: 2, thrice: 3, three: 3, four: 4, again: 1 };

/** How many more rolls a row such as "Roll twice" asks for on its own table. */
export function extraRolls(text: string): number {
  const match =
    /^(?:re-?)?roll (?:again,? )?(twice|thrice|again|(?:two|three|four|[2-9])(?= (?:more )?times))(?: more)?(?: times)?(?: (?:more|again))?(?: on (?:this|the same) (?:table|chart|list))?(?= ?(?:$|[.,;:!(\n]|and\b|ignor))/i.exec(
      text,
    );
  const word = match?.[1]?.toLowerCase() ?? "0";
  return TIMES[word] ?? Number(word);
}
