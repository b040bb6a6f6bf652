import { grouped } from "../dice/wording.ts";
import type { Rule } from "../engine/rule.ts";

export const diceTray: Rule = {
  id: "dice",
  title: "Dice",
  inputs: [{ kind: "dice", key: "roll", label: "Dice notation", initial: "1d20" }],
  play(play, { values }) {
    const dice = `${values.roll}`.trim();
    play.say(grouped(play.roll("Dice", dice)), "Total");
  },
};
