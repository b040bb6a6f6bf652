import { plural } from "../dice/wording.ts";
import type { Again } from "../tables/roll-again.ts";
import type { Row, Table } from "../tables/table.ts";
import { onOneLine, runOn, shortName, splitName, type Text } from "../tables/text.ts";
import { type Aim, draw } from "./draw.ts";
import { blank, type PartHeading, type Roller, type Tone } from "./roller.ts";
import type { Scene } from "./scene.ts";

export const MAX_LINKED_ROLLS = 100;
const LONGEST_DICE_NAME = 24;

/** One final text from a table. */
export interface Rolled {
  text: string;
  /** Absent in a gap, or with nothing left to draw. */
  row?: Row;
  isSpent?: boolean;
  /** It is shown as a part of its own. */
  isPart?: boolean;
}

/** Turns a row into final words. `name` is what its dice are called. */
export type FillRow = (text: Text, name: string) => string;

/** Counts one more linked roll, unless the limit has been reached. */
export function mayRollOn(roller: Roller): boolean {
  if (++roller.progress.linkedRolls <= MAX_LINKED_ROLLS) return true;
  roller.note(`Stopped at the limit of ${MAX_LINKED_ROLLS} linked rolls.`);
  return false;
}

export const joinRolled = (rolled: Rolled[]): string =>
  rolled.length === 1
    ? `${rolled[0]?.text}`
    : runOn(
        rolled.map(({ text }) => onOneLine(text)),
        ";",
      );

/** Makes one of several rolls on a table a part, so that it can be rolled again alone. */
export function asPart(roller: Roller, heading: PartHeading, roll: () => Rolled[]): Rolled[] {
  let rolled: Rolled[] = [];
  roller.part(heading, () => {
    rolled = roll();
    return joinRolled(rolled.filter(({ isSpent }) => !isSpent));
  });
  return rolled.map((item) => ({ ...item, isPart: true }));
}

/** Rolls a table through to final texts. "Roll twice" gives way to the results that it leads to. */
export function rollRows(
  roller: Roller,
  scene: Scene,
  table: Table,
  fill: FillRow,
  { tone, ...first }: Aim & { tone?: Tone },
): Rolled[] {
  function rollAgain(row: Row, again: Again, aim: Aim): Rolled[] {
    roller.note(onOneLine(row.text));
    const results: Rolled[] = [];
    // As a deck runs down, "Roll twice" would come up ever more often.
    const skips = [...(aim.skips ?? []), ...(again.ignoresItself || table.noRepeats ? [row] : [])];
    const ignores = [...(aim.ignores ?? []), ...(again.ignores ?? [])];
    for (let count = 1; count <= again.times && mayRollOn(roller); count++) {
      const repeats = again.ignoresRepeats ? results.flatMap((rolled) => rolled.row ?? []) : [];
      const isChoosy = skips.length + repeats.length + ignores.length > 0;
      const roll = () =>
        rollOnce({ ...aim, at: undefined, ...(isChoosy && { skips: [...skips, ...repeats], ignores }) });
      const heading = { key: `${count}`, label: `${table.name} ${count}` };
      results.push(...(again.times > 1 ? asPart(roller, heading, roll) : roller.within(heading.key, roll)));
    }
    const found = results.filter(({ isSpent }) => !isSpent);
    return found.length ? found : results.slice(0, 1);
  }

  function rollOnce(aim: Aim): Rolled[] {
    const { rows, label, isSpent } = draw(roller, scene, table, aim);
    roller.outcome(label, tone);
    if (!rows.length) return [{ text: blank(roller, label), isSpent }];
    return rows.flatMap((row) =>
      roller.within(row.id, () => {
        if (row.again) return rollAgain(row, row.again, aim);
        const name = shortName(row);
        return [{ row, text: fill(row, name.length > LONGEST_DICE_NAME ? table.name : name) }];
      }),
    );
  }

  return rollOnce(first);
}

/** Shows one result as a headline with its description, or several as a list. */
export function sayRolled(roller: Roller, rolled: Rolled[]): void {
  if (rolled.length > 1) {
    roller.say(plural(rolled.length, "result"));
    for (const { text, isPart } of rolled) if (!isPart) roller.line(onOneLine(text));
    return;
  }
  const [name, description] = splitName(rolled[0]?.text ?? "No result");
  roller.say(name);
  roller.line(description);
}
