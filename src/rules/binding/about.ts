import type { About } from "../../engine/game.ts";
import { HALVING } from "../halve.ts";

export const about: About = {
  credit: "“Binding Spells”, an optional rule for ACKS posted on the Autarch forum (author not named)",
  rulings: [
    "A natural 2 fails both the first throw and the second. A natural 12 still has to reach the target.",
    "“Bound” means the spells held this way right now. Daily spells are left out.",
    "The rule gives no category for its saves. Fizzle suggests Spells.",
    "If you already have the wound, go to the next higher row until you find a free one. The damage does not change. Rows 30 and 31+ are reached only like this, and healing frees a row.",
    "A second helping of a curse or mutation stands, marked as a repeat.",
    "Hand Mouth (24) gives each palm a mouth. The published “eye” is read as a slip.",
    "Serpent (42) loses 30' of movement.",
    HALVING,
  ],
};
