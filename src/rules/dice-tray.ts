import { grouped } from "../dice/wording.ts";
import type { Rule } from "../engine/rule.ts";

export const diceTray: Rule = {
  id: "dice",
  title: "Dice",
  inputs: [{ kind: "dice", key: "roll", label: "Dice notation", initial: "1d20" }],
  resolve(roller, { values }) {
    const dice = `${values.roll}`.trim();
    roller.say(grouped(roller.roll("Dice", dice)), "Total");
  },
};
