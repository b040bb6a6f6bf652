import type { About } from "../../engine/game.ts";
import { HALVING } from "../halve.ts";

export const about: About = {
  credit: "“Spell Failures” by Christian Hagga, for Dragon Warriors, in Casket of Fays issue 3",
  rulings: [
    "An attack or SPEED roll that ties is a hit. The game's online tutorials differ: the one on magic says so, and the one on combat favours the dodger.",
    "Totals of 0 or less count as row 1.",
    "On 4–5 the spell fails.",
    "Armour does not reduce the tentacles' drain.",
    "In an explosion, halve for evading and then subtract Armour Factor, down to 0. The caster can evade, but has no armour. Objects never evade.",
    "The rows have no names in the article. The short names are Fizzle's.",
    HALVING,
    "A roll “under” a score fails when it equals the score.",
  ],
};
