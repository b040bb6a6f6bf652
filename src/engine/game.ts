import { parseRow, type Row, type Table } from "../tables/table.ts";
import type { KeptKind, NumberInput, Rule } from "./rule.ts";

/** Kept in `about.ts` in the game's folder, and loaded only with the screens that show it. */
export interface About {
  credit: string;
  rulings: string[];
}

/** All that the rest of the app knows of a game. */
export interface Game {
  /** Also the name of its folder, and the id of the collection that its tables are in. */
  id: string;
  name: string;
  rules: Rule[];
  /** A table without a rule of its own is rolled like a player's table. */
  tables: { table: Table; rule?: Rule }[];
  keeps: KeptKind[];
  /** Places where the player may put any table. */
  slots?: { id: string; title: string; standard: string }[];
  /** Companions who can be caught up in a result. */
  party?: { hint: string; question: string; scores: NumberInput[] };
  /** How it words the level that removes something from a caster. */
  removal?: { input: NumberInput; describe(level: number): string };
}

type RowLine = readonly [max: number, name: string, description?: string, ...rest: unknown[]];

interface Layout {
  first?: number;
  /** Its first or last row takes every total beyond it. */
  open?: ("above" | "below")[];
  /** Loose dice in its rows are something granted, like a bite for 1d10, and are not offered. */
  grantsDice?: boolean;
}

/** A game's table, each row given as its highest total, name and description. Each row is read on first use. */
export function gameTable(head: Omit<Table, "rows">, lines: readonly RowLine[], layout: Layout = {}): Table {
  const { first = 1, open = [], grantsDice } = layout;
  function toRow([max, name, description]: RowLine, index: number): Row {
    const min = (lines[index - 1]?.[0] ?? first - 1) + 1;
    const end = open.find((side) => index === (side === "below" ? 0 : lines.length - 1));
    const text = description ? `${name}\n${description}` : name;
    const [id, draft] = [`r${min}`, { min, max, ...(end && { open: end }), text }];
    let parsed: Row | undefined;
    // Its links find their tables by name, in the game's own collection.
    const read = (): Row => {
      parsed ??= parseRow(draft, id, () => undefined, !grantsDice);
      return parsed;
    };
    return {
      id,
      ...draft,
      get pieces() {
        return read().pieces;
      },
      get again() {
        return read().again;
      },
    };
  }
  let rows: Row[] | undefined;
  return {
    ...head,
    get rows() {
      rows ??= lines.map(toRow);
      return rows;
    },
  };
}
