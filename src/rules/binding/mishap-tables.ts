import { gameTable } from "../../engine/game.ts";
import type { Table } from "../../tables/table.ts";

export const mishaps: Table = gameTable(
  { collection: "binding", id: "binding-mishaps", name: "Binding mishaps", die: "1d6" },
  [
    [2, "Nervous Breakdown", "You can manage only bed rest for [[1d10 × (rank)]] day(s)."],
    [3, "Planar Blast", "Space and time give way. [[Planar Blast]]"],
    [
      4,
      "Cursed",
      "It is permanent. Lifting it takes remove curse or the like, from a caster whose level is double the spell's rank or more. [[Curses]]",
    ],
    [
      5,
      "Wounded",
      "The total is your damage too. Healing it takes magic that restores limbs or health, from a caster whose level is double the spell's rank or more. [[Wounds]]",
    ],
    [6, "Mutation", "If it shows, reactions to you may be −1 or −2. [[Mutations]]"],
  ],
);

export const planarBlast: Table = gameTable(
  { collection: "binding", id: "binding-planar", name: "Planar Blast", die: "1d6" },
  [
    [2, "Blast", "Raw magic hits you for [[(rank)d6]] damage, or half if you save."],
    [4, "Summon", "An elemental of 2 × rank hit dice arrives and will not stop attacking."],
    [6, "Lost", "You drop out of time and space for [[(rank)d6]] month(s), or as many days if you save."],
  ],
);

export const curses: Table = gameTable(
  { collection: "binding", id: "binding-curses", name: "Curses", die: "1d10" },
  [
    [1, "Weakened", "Your Strength is halved."],
    [2, "Befuddled", "Your Intelligence is halved."],
    [3, "Drunk", "Your Wisdom is halved."],
    [4, "Clumsy", "Your Dexterity is halved."],
    [5, "Sick", "Your Constitution is halved."],
    [6, "Hideous", "Your Charisma is halved."],
    [7, "Madness", "You eat, you sleep and you rant. Nothing else is within your power."],
    [8, "Failure", "Your prime requisite drops to 3."],
    [9, "Bad Luck", "Every attack and save you make is at −4."],
    [10, "Aging", "You age [[(rank)d6]] year(s)."],
  ],
);
