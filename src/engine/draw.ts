import { distributionOf } from "../dice/distribution.ts";
import { isDice, parseDice } from "../dice/notation.ts";
import { printed } from "../dice/wording.ts";
import { clampToRows, rowsAt } from "../tables/look-up.ts";
import { nameOf, plainDice, VARIABLE } from "../tables/markup.ts";
import type { Row, Table } from "../tables/table.ts";
import type { Play, Scene, Tone } from "./play.ts";

export interface Landing {
  total: number;
  /** None in a gap, several where ranges overlap. */
  rows: Row[];
  label: string;
}

export interface DrawOptions {
  name?: string;
  modifier?: number;
  /** Rows that cannot come up. */
  skip?: (row: Row) => boolean;
}

/** Notation with the scene's values in place of its variables. */
export function fillVariables(dice: string, { values }: Scene): string {
  return dice.replace(VARIABLE, (whole, key: string) =>
    typeof values[key] === "number" ? `${values[key]}` : whole,
  );
}

/** How a table is rolled in this scene: its dice, and where each total lands. */
function aimAt(
  table: Table,
  scene: Scene,
  { modifier = 0, skip }: DrawOptions = {},
): { dice: string; rowsFor(total: number): Row[] } {
  const die = fillVariables(table.die, scene);
  const dice = modifier ? `${die} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : die;
  function rowsFor(total: number): Row[] {
    // A die that outruns its rows by itself shows a gap; only a modifier pushes a total onto the end row.
    const pushed = die !== table.die || modifier !== 0;
    const rows = rowsAt(table.rows, pushed ? clampToRows(table.rows, total) : total);
    return skip ? rows.filter((row) => !skip(row)) : rows;
  }
  return { dice, rowsFor };
}

/** Throws a table's dice and finds the rows. */
export function draw(play: Play, table: Table, scene: Scene, options: DrawOptions = {}): Landing {
  if (!isDice(fillVariables(table.die, scene))) {
    return {
      total: 0,
      rows: [],
      label: `“${table.name}” needs ${plainDice(table.die)}, which is not known here`,
    };
  }
  const { dice, rowsFor } = aimAt(table, scene, options);
  const labelFor = (rows: Row[], total: number) =>
    rows.map(nameOf).join(" + ") || `No row for ${printed(total)}`;
  const total = play.roll(
    options.name ?? table.name,
    dice,
    (total) => {
      const rows = rowsFor(total);
      return { verdict: labelFor(rows, total), row: rows[0] && { table: table.id, total: rows[0].min } };
    },
    options.skip && ((total) => rowsFor(total).length > 0),
  );
  const rows = rowsFor(total);
  return { total, rows, label: labelFor(rows, total) };
}

/** Draws from a built-in table, where every total has one row, and names that branch of the odds. */
export function drawRow(play: Play, table: Table, scene: Scene, tone: Tone, name?: string): Row {
  const { rows, label } = draw(play, table, scene, { name });
  if (!rows[0]) throw new Error(label);
  play.outcome(label, tone);
  return rows[0];
}

/** False once every row that the dice can reach is skipped. */
export function hasRowsLeft(table: Table, scene: Scene, options: DrawOptions): boolean {
  if (!options.skip) return true;
  const { dice, rowsFor } = aimAt(table, scene, options);
  return !!distributionOf(parseDice(dice))?.ways.some(([total]) => rowsFor(total).length);
}
