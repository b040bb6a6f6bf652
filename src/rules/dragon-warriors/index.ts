import type { Game } from "../../engine/game.ts";
import { miscast } from "./miscast.ts";
import { miscasts } from "./table.ts";

export const dragonWarriors: Game = {
  id: "dragon-warriors",
  name: "Dragon Warriors",
  rules: [miscast],
  tables: [{ table: miscasts, rule: miscast }],
  keeps: [
    { kind: "curse", title: "Curses", remove: "Lift" },
    { kind: "injury", title: "Permanent injuries", remove: "Remove" },
  ],
  slots: [{ id: "injury", title: "Permanent injury table", standard: "the page in the rulebook" }],
  party: {
    hint: "Companions to tick off when a spell explodes.",
    question: "Who else is caught?",
    scores: [
      { key: "evasion", label: "Evasion", min: 0, max: 30, typical: 4 },
      { key: "armour", label: "Armour Factor", min: 0, max: 20, typical: 0 },
      { key: "rank", label: "Rank", min: 0, max: 30, typical: 1 },
    ],
  },
};
