import { gameTable } from "../../engine/game.ts";
import type { Table } from "../../tables/table.ts";

export const miscasts: Table = gameTable(
  { collection: "dragon-warriors", id: "miscasts", name: "Miscasts", die: "1d10 + (rank) - (level)" },
  [
    [
      1,
      "Ravaged",
      "The spell fails and its power tears through you: a MAGICAL ATTACK of 20 + spell level. If it succeeds, you take [[(level)d4]] damage and a permanent injury (rulebook p. 208). If not, you take 1 damage for each spell level.",
    ],
    [
      2,
      "Explosion",
      "The spell fails and bursts for [[(level)d2]] damage to every creature and object within 6 m. Evading SPEED 14 halves it. Armour Factor protects everyone but you. Whoever is hit needs 1d8 under their Rank, or is stunned for 1 round.",
    ],
    [
      3,
      "Tentacles",
      "The spell fails, and tentacles of dark mist strike at SPEED 14. If they hit, you cannot act for 1d4+1 rounds, and you take 1 damage in each.",
    ],
    [
      5,
      "Hex",
      "The spell fails and a mischievous being from elsewhere notices: a MAGICAL ATTACK of 20 + spell level. If it succeeds, you are under the Sorcerer's Curse spell for 1 day a spell level, unless it is lifted sooner.",
    ],
    [9, "Burned", "The spell fails, and wild magic burns you for [[1d4]] damage."],
    [12, "Singed", "The spell works, but it burns you for 2 damage."],
    [13, "Costly", "The spell works, for 1 more Magic Point."],
  ],
  { open: ["below", "above"] },
);
