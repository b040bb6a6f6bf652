import { plural, times } from "../../dice/wording.ts";
import { drawRow } from "../../engine/draw.ts";
import type { Roller } from "../../engine/roller.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { optional } from "../../engine/scene.ts";
import { splitName } from "../../tables/text.ts";
import { COST_INPUTS, costInWords, pay } from "./cost.ts";
import { bonusesFor } from "./focus.ts";
import { type Fumble, fumbleIn, fumbles } from "./tables.ts";

function rollsUnder(roller: Roller, values: Values, name: "Will" | "Agility", stake: string): boolean {
  const score = optional(values, name.toLowerCase());
  const test =
    score === undefined
      ? undefined
      : { needs: `needs under ${score}`, passes: (total: number) => total < score };
  return roller.check({
    name: `${name} roll`,
    dice: "1d20",
    stake,
    needs: `needs under your ${name}`,
    passed: "Passed",
    failed: "Failed",
    score: name.toLowerCase(),
    test,
  });
}

/** Plays the rows that call for a Will or Agility roll. */
function endure(roller: Roller, values: Values, kind: "kickback" | "rush" | "boil"): void {
  const end = (outcome: string, headline = outcome) => {
    roller.outcome(outcome, "bad");
    roller.say(headline);
  };
  if (kind === "kickback") {
    end(
      rollsUnder(roller, values, "Agility", "Fail and you fall over.")
        ? "You keep your feet"
        : "You fall over",
    );
    roller.note("Ruling: an Agility roll works like a Will roll.");
  } else if (kind === "rush") {
    if (rollsUnder(roller, values, "Will", "Fail and you are unconscious for up to 100 minutes."))
      end("You stay conscious");
    else end("Unconscious", `Unconscious for ${plural(roller.roll("Minutes", "1d100"), "minute")}`);
  } else if (
    rollsUnder(roller, values, "Will", "Pass and you lie in a coma for up to 10 days. Fail and you die.")
  ) {
    const coma = `Coma for ${plural(roller.roll("Days of coma", "1d10"), "day")}`;
    end("Coma", coma);
    roller.keep({ kind: "away", label: coma });
  } else {
    end("Dead");
    roller.keep({ kind: "away", label: "Dead" });
  }
}

/** The final cost, if it can be known, and the change in words, if the row makes one. */
function costOf(roller: Roller, values: Values, effect: Fumble): { cost?: number; change?: string } {
  const base = optional(values, "cost");
  if (effect.kind === "drain") return { cost: optional(values, "points"), change: "Costs all your points" };
  if (effect.kind === "multiply")
    return { cost: base && base * effect.amount, change: `Costs ${times(effect.amount)} as much` };
  if (effect.kind !== "extra" && effect.kind !== "surge") return { cost: base };
  const extra = effect.kind === "extra" ? effect.amount : roller.roll("Extra points", "4 + 1d6");
  return {
    cost: base === undefined ? undefined : base + extra,
    change: `Costs ${plural(extra, "more point")}`,
  };
}

export const fumble: Rule = {
  id: "fumble",
  title: "Fumble",
  game: "eternal-soldier",
  blurb: "Eternal Soldier",
  emblem: "M12 2 21 7V17L12 22 3 17V7L12 2 9 9 15 14 12 22",
  inputs: [
    ...COST_INPUTS,
    { key: "will", label: "Will", min: 1, max: 30, typical: 10, score: true, tucked: true },
    { key: "agility", label: "Agility", min: 1, max: 30, typical: 10, score: true, tucked: true },
  ],
  reminders: bonusesFor,
  resolve(roller, scene) {
    const { values } = scene;
    const row = drawRow(roller, scene, fumbles, "bad", "Fumble");
    const effect = fumbleIn(row);
    const [name, description] = splitName(row.text);
    const { cost, change } = costOf(roller, values, effect);
    roller.say(name, "Fumble", "bad");
    if (change) {
      roller.say(cost === undefined ? change : costInWords(cost));
      if (effect.kind === "surge")
        roller.line(`The spell surges${cost === undefined ? "" : `, and ${change.toLowerCase()}`}.`);
      else roller.line(description);
    } else if (effect.kind === "kickback" || effect.kind === "rush" || effect.kind === "boil") {
      roller.say(name, `Fumble · ${name}`);
      endure(roller, values, effect.kind);
    } else {
      roller.line(description);
    }
    if (!change && cost !== undefined) roller.line(`${costInWords(cost)}, as usual.`);
    pay(roller, values, cost);
    if (effect.kind === "slow" || effect.kind === "never") {
      const spent = cost === undefined ? "One spell's points" : plural(cost, "point");
      roller.keep({
        kind: "slow",
        label: `${spent}, ${effect.kind === "slow" ? `returning at one ${effect.rate}` : "never to return"}`,
      });
    }
  },
};
