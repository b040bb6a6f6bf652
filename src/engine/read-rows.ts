import { isDice } from "../dice/notation.ts";
import { grouped, plural } from "../dice/wording.ts";
import { extraRolls, LOOSE_DICE, MARK, nameOf, plainDice, readMark, splitName } from "../tables/markup.ts";
import type { Row, Table } from "../tables/table.ts";
import { type DrawOptions, draw, fillVariables, hasRowsLeft, type Landing } from "./draw.ts";
import type { Play, Scene } from "./play.ts";

const MAX_LINKED_ROLLS = 100;
const MAX_TEXT_DICE = 500;

export interface ReadOptions extends DrawOptions {
  /** Hears of each row that comes up on this table. */
  took?(row: Row): void;
}

type Read = (table: Table, landing: Landing, options?: ReadOptions) => string[];

/** Turns rows into final text: rolls their dice, follows their links, and counts linked rolls. */
export function reader(play: Play, scene: Scene): Read {
  let linkedRolls = 0;
  let textDice = 0;

  function rollOn(table: Table, options?: ReadOptions): string[] {
    play.endOfOdds();
    if (++linkedRolls <= MAX_LINKED_ROLLS) return read(table, draw(play, table, scene, options), options);
    play.note(`Stopped at the limit of ${MAX_LINKED_ROLLS} linked rolls.`);
    return [];
  }

  function rollInText(name: string, dice: string): string {
    if (++textDice <= MAX_TEXT_DICE) return grouped(play.roll(name, dice));
    play.note(`Stopped at the limit of ${MAX_TEXT_DICE} dice rolls in text.`);
    return dice;
  }

  function fillMark(inside: string, name: string): string {
    const mark = readMark(inside);
    if ("dice" in mark) {
      const dice = fillVariables(mark.dice, scene);
      return isDice(dice) ? rollInText(name, dice) : plainDice(mark.dice);
    }
    const target = scene.findTable(mark.id ?? mark.name);
    if (!target) play.note(`The table “${mark.name}” is missing.`);
    return (target ? rollOn(target) : []).join("; ").replaceAll("\n", ": ") || mark.name;
  }

  function offerDice(text: string, name: string): string {
    return text.replace(LOOSE_DICE, (written) => {
      const dice = written.replaceAll(",", "");
      return isDice(dice) && play.offer(`${name} ${dice}`, `Roll ${written}`)
        ? rollInText(name, dice)
        : written;
    });
  }

  function fill(table: Table, row: Row): string {
    const name = nameOf(row).length > 24 ? table.name : nameOf(row);
    // Splitting on a group leaves the marks at the odd positions.
    const pieces = row.text.split(MARK);
    const plain = (text: string) => (table.grantsDice ? text : offerDice(text, name));
    return pieces.map((piece, index) => (index % 2 ? fillMark(piece, name) : plain(piece))).join("");
  }

  /** One text for each result. "Roll twice" gives way to the results that it leads to. */
  function read(table: Table, { rows, label }: Landing, options: ReadOptions = {}): string[] {
    if (!rows.length) return [label];
    for (const row of rows) if (!extraRolls(row.text)) options.took?.(row);
    return rows.flatMap((row) => {
      const times = extraRolls(row.text);
      if (!times) return [fill(table, row)];
      play.note(row.text.replaceAll("\n", ": "));
      const ignoresItself = /ignor|re-?roll(ing)? (this|any|if)/i.test(row.text.slice(8));
      const again = ignoresItself
        ? { ...options, skip: (other: Row) => other === row || !!options.skip?.(other) }
        : options;
      const more = () => (hasRowsLeft(table, scene, again) ? rollOn(table, again) : []);
      const results = Array.from({ length: times }, more).flat();
      return results.length || linkedRolls > MAX_LINKED_ROLLS ? results : [row.text];
    });
  }

  return read;
}

/** Shows one result as a headline with its description, or several as a list. */
export function sayResults(play: Play, texts: string[], kicker?: string): void {
  const [name, description] = splitName(texts[0] ?? "No result");
  play.say(texts.length > 1 ? plural(texts.length, "result") : name, kicker);
  for (const line of texts.length > 1 ? texts : [description])
    play.line(texts.length > 1 ? line.replace("\n", ": ") : line);
}
