import type { About } from "../../engine/game.ts";

export const about: About = {
  credit: "Joe Mays and Chris Arnold, about 1984, for Eternal Soldier",
  rulings: [
    "Critical 41–42 is the one saving that can pass 0, and the caster gains the difference.",
    "A 00 among the two further criticals brings two more. All results stand and bonuses add up. A free spell counts first, then other savings down to 0, then 41–42.",
    "The tables name no spell attributes. Fizzle uses range, duration, area and effect, and you can swap in another table.",
    "An Agility roll is a d20 under Agility, like a Will roll. A roll that equals the score fails.",
    "Most rows have no names in the original. The short names are Fizzle's.",
  ],
};
