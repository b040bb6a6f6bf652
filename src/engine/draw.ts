import { printed } from "../dice/wording.ts";
import { endsOf, rowsAt } from "../tables/look-up.ts";
import type { Span } from "../tables/span.ts";
import { joined, type Stretch, stretchOf, without } from "../tables/stretches.ts";
import type { Row, Table } from "../tables/table.ts";
import { plainDice, shortName } from "../tables/text.ts";
import { fillFormula, throwsDice, totalOf } from "./formula.ts";
import type { MeaningOf, Roller, Tone } from "./roller.ts";
import type { Scene } from "./scene.ts";
import { canReach } from "./throw-among.ts";

export const NOTHING_LEFT = "Nothing left";

export interface Aim {
  /** What the dice are called, if not by the table's name. */
  name?: string;
  /** Notation with its sign, such as `+ 2`. */
  modifier?: string;
  /** A total to look up without rolling. */
  at?: number;
  /** Totals and rows that cannot come up. */
  ignores?: Span[];
  skips?: Row[];
}

export interface Landing {
  /** None in a gap, several where ranges overlap. */
  rows: Row[];
  label: string;
  /** No row can come up. */
  isSpent?: boolean;
}

const isPlainRollAgain = ({ again }: Row): boolean => again?.times === 1 && !again.ignores;

/** The test for a row that can still come up. Undefined when all can. */
function stillIn(roller: Roller, scene: Scene, table: Table, aim: Aim): ((row: Row) => boolean) | undefined {
  if (!table.noRepeats && !aim.skips && !aim.ignores) return;
  const earlier = table.noRepeats ? scene.drawn(table.id, roller.path()) : undefined;
  const taken = roller.progress.drawn.flatMap((draw) => (draw.table === table.id ? draw.row : []));
  const out = new Set([...taken, ...(aim.skips ?? []).map(({ id }) => id)]);
  return ({ id }) => !out.has(id) && !earlier?.has(id);
}

/** Throws a table's dice and finds the rows. From a no-repeat table, it takes them out. */
export function draw(roller: Roller, scene: Scene, table: Table, aim: Aim = {}): Landing {
  const die = aim.at ?? fillFormula(roller, scene, table.die);
  if (die === undefined)
    return { rows: [], label: `“${table.name}” needs ${plainDice(table.die)}, which is not known here` };
  const dice = [die, aim.modifier].join(" ").trim();
  // A die that outruns its rows by itself shows a gap; only a modifier pushes a total onto the end row.
  const [low, high] = aim.at === undefined && dice === table.die ? [-Infinity, Infinity] : endsOf(table.rows);
  const isIn = aim.at === undefined ? stillIn(roller, scene, table, aim) : undefined;

  function rowsFor(total: number): Row[] {
    const rows = rowsAt(table.rows, Math.min(high, Math.max(low, total)));
    return isIn ? rows.filter(isIn) : rows;
  }

  function totalsOf(rows: Row[]): Stretch[] {
    const pushed = rows
      .map(stretchOf)
      .map(([from, to]): Stretch => [from === low ? -Infinity : from, to === high ? Infinity : to]);
    return without(joined(pushed), (aim.ignores ?? []).map(stretchOf));
  }

  const left = isIn && table.rows.filter(isIn);
  // "Roll again" is no result by itself.
  if (left && !canReach(dice, totalsOf(left.filter(({ again }) => !again))))
    return { rows: [], label: NOTHING_LEFT, isSpent: true };

  const labelFor = (rows: Row[], total: number) =>
    rows.map(shortName).join(" + ") || `No row for ${printed(total)}`;
  const meaning: MeaningOf = (total) => {
    const rows = rowsFor(total);
    const row = rows[0] && { table: table.id, total: rows[0].min };
    return { verdict: labelFor(rows, total), row, isVoid: rows.length === 1 && rows.every(isPlainRollAgain) };
  };
  const name = aim.name ?? table.name;
  const total =
    left && throwsDice(dice)
      ? roller.roll(name, dice, meaning, totalsOf(left))
      : totalOf(roller, name, dice, meaning);
  const rows = rowsFor(total);
  const { sources, drawn } = roller.progress;
  sources.set(table, [...(sources.get(table) ?? []), Math.min(high, Math.max(low, total))]);
  for (const { id, again } of table.noRepeats && isIn ? rows : [])
    if (!again) drawn.push({ table: table.id, row: id, path: roller.path() });
  return { rows, label: labelFor(rows, total) };
}

/** Draws from a game's table, where every total has one row, and names that branch of the odds. */
export function drawRow(roller: Roller, scene: Scene, table: Table, tone: Tone, name?: string): Row {
  const { rows, label } = draw(roller, scene, table, { name });
  if (!rows[0]) throw new Error(label);
  roller.outcome(label, tone);
  return rows[0];
}
