import type { Game } from "../engine/game.ts";
import type { Rule } from "../engine/rule.ts";
import { diceTray } from "../rules/dice-tray.ts";
import { games } from "../rules/games.ts";
import { recall, recallAll } from "../storage/memory.ts";
import { openTable } from "../storage/own-tables.ts";
import { setting } from "../storage/settings.ts";
import type { FindTable, Table } from "../tables/table.ts";
import { laterParts } from "./shell/later.tsx";

export const builtIns: { game: Game; table: Table; rule?: Rule }[] = games.flatMap((game) =>
  game.tables.map((item) => ({ ...item, game })),
);
const fixedRules = [
  diceTray,
  ...games.flatMap((game) => game.rules),
  ...builtIns.flatMap(({ rule }) => rule ?? []),
];

export const findTable: FindTable = (key) => {
  const named = ({ name }: { name: string }) => name.toLowerCase() === key.toLowerCase();
  const builtIn = builtIns.find(({ table }) => table.id === key);
  const own = builtIn ? undefined : (recall("tables", key) ?? recallAll("tables").find(named));
  return own ? openTable(own) : (builtIn ?? builtIns.find(({ table }) => named(table)))?.table;
};

/** A table without a rule of its own has one only once the later parts have loaded. */
export function findRule(id: string): Rule | undefined {
  const fixed = fixedRules.find((rule) => rule.id === id);
  const table = !fixed && id.startsWith("table/") && findTable(id.slice("table/".length));
  return table ? laterParts()?.ruleFor(table) : fixed;
}

export function gameOf(rule: Rule): Game | undefined {
  return games.find((game) => game.rules.includes(rule)) ?? builtIns.find((item) => item.rule === rule)?.game;
}

/** The table that the player has put in each of a game's slots. */
export function slotsOf(game: Game | undefined): Record<string, string> {
  const chosen = game?.slots?.map(({ id }) => [id, setting(`slot:${id}`)]) ?? [];
  return Object.fromEntries(chosen.filter(([, table]) => table));
}
