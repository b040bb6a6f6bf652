import type { Game } from "../../engine/game.ts";
import type { Input, Rule } from "../../engine/rule.ts";
import type { Table } from "../../tables/table.ts";
import { bind, RANK, SAVE } from "./bind.ts";
import { curses, mishaps, planarBlast } from "./mishap-tables.ts";
import { curse, mishap, mutate, planar, wound } from "./mishaps.ts";
import { extraArms, mutations } from "./mutations.ts";
import { wounds } from "./wounds.ts";

function rolledBy(table: Table, resolve: Rule["resolve"], inputs: Input[]): Game["tables"][number] {
  return { table, rule: { id: `table/${table.id}`, title: table.name, game: "binding", inputs, resolve } };
}

export const binding: Game = {
  id: "binding",
  name: "Spell binding",
  rules: [bind],
  tables: [
    rolledBy(mishaps, mishap, [RANK, SAVE]),
    rolledBy(planarBlast, planar, [RANK, SAVE]),
    rolledBy(curses, curse, [RANK]),
    rolledBy(wounds, wound, [RANK]),
    rolledBy(mutations, mutate, []),
    { table: extraArms },
  ],
  keeps: [
    { kind: "bound", title: "Spells bound", remove: "Cast" },
    { kind: "wound", title: "Wounds", remove: "Heal", rolledOn: wounds.id },
    { kind: "curse", title: "Curses", remove: "Lift", rolledOn: curses.id },
    { kind: "mutation", title: "Mutations", remove: "Remove", rolledOn: mutations.id },
    { kind: "away", title: "Out of play", remove: "Dismiss" },
  ],
  slots: [
    { id: "curse", title: "Curse table", standard: curses.name },
    { id: "mutation", title: "Mutation table", standard: mutations.name },
  ],
  removal: {
    input: { key: "level", label: "Level to remove", min: 1, max: 36, typical: 2 },
    describe: (level) => `Needs a level ${level} caster.`,
  },
};
