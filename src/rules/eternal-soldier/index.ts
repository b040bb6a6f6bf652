import type { Game } from "../../engine/game.ts";
import { critical } from "./critical.ts";
import { fumble } from "./fumble.ts";
import { attributes, criticals, fumbles } from "./tables.ts";

export const eternalSoldier: Game = {
  id: "eternal-soldier",
  name: "Eternal Soldier",
  rules: [critical, fumble],
  tables: [{ table: criticals, rule: critical }, { table: fumbles, rule: fumble }, { table: attributes }],
  keeps: [
    { kind: "bonus", title: "Focus bonuses", remove: "Use" },
    { kind: "slow", title: "Points slow to return", remove: "Dismiss" },
    { kind: "away", title: "Out of play", remove: "Dismiss" },
  ],
  slots: [{ id: "attribute", title: "Spell attribute table", standard: attributes.name }],
};
