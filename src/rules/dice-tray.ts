import { comparesTotals, diceInWords } from "../dice/sums.ts";
import { grouped } from "../dice/wording.ts";
import { expressionFor } from "../engine/formula.ts";
import type { Rule } from "../engine/rule.ts";

export const diceTray: Rule = {
  id: "dice",
  title: "Dice",
  inputs: [{ kind: "dice", key: "roll", label: "Dice notation", initial: "1d20" }],
  resolve(roller, { values }) {
    const dice = `${values.roll}`.trim();
    const total = roller.roll("Dice", dice);
    if (comparesTotals(expressionFor(dice))) roller.say(total ? "Success" : "Failure", diceInWords(dice));
    else roller.say(grouped(total), "Total");
  },
};
