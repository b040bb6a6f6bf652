import { plural } from "../../dice/wording.ts";
import { drawRow } from "../../engine/draw.ts";
import type { Play, Values } from "../../engine/play.ts";
import { optional, type Rule } from "../../engine/rule.ts";
import { splitName } from "../../tables/markup.ts";
import { COST_INPUTS, costInWords, pay } from "./cost.ts";
import { type Fumble, fumbleIn, fumbles } from "./tables.ts";

function rollsUnder(play: Play, values: Values, name: "Will" | "Agility", stake: string): boolean {
  const score = optional(values, name.toLowerCase());
  const test =
    score === undefined
      ? undefined
      : { needs: `needs under ${score}`, passes: (total: number) => total < score };
  return play.check({
    name: `${name} roll`,
    dice: "1d20",
    stake: `Roll d20 under your ${name}. ${stake}`,
    passed: "Passed",
    failed: "Failed",
    test,
  });
}

/** Plays the rows that call for a Will or Agility roll. */
function endure(play: Play, values: Values, kind: "kickback" | "rush" | "boil"): void {
  const end = (outcome: string, headline = outcome) => {
    play.outcome(outcome, "bad");
    play.say(headline);
  };
  if (kind === "kickback") {
    end(
      rollsUnder(play, values, "Agility", "Fail and you fall over.") ? "You keep your feet" : "You fall over",
    );
    play.note("Ruling: an Agility roll works like a Will roll.");
  } else if (kind === "rush") {
    if (rollsUnder(play, values, "Will", "Fail and you are unconscious for up to 100 minutes."))
      end("You stay conscious");
    else end("Unconscious", `Unconscious for ${plural(play.roll("Minutes", "1d100"), "minute")}`);
  } else if (rollsUnder(play, values, "Will", "Pass for a coma of up to 10 days. Fail and you die.")) {
    const coma = `Coma for ${plural(play.roll("Days of coma", "1d10"), "day")}`;
    end("Coma", coma);
    play.keep({ kind: "away", label: coma });
  } else {
    end("Dead");
    play.keep({ kind: "away", label: "Dead" });
  }
}

/** The final cost, if it can be known, and the change in words, if the row makes one. */
function costOf(play: Play, values: Values, effect: Fumble): { cost?: number; change?: string } {
  const base = optional(values, "cost");
  if (effect.kind === "drain") return { cost: optional(values, "points"), change: "Costs all your points" };
  if (effect.kind === "multiply")
    return { cost: base && base * effect.amount, change: `Costs ${effect.amount} times as much` };
  if (effect.kind !== "extra" && effect.kind !== "surge") return { cost: base };
  const extra = effect.kind === "extra" ? effect.amount : play.roll("Extra points", "4 + 1d6");
  return {
    cost: base === undefined ? undefined : base + extra,
    change: `Costs ${plural(extra, "more point")}`,
  };
}

export const fumble: Rule = {
  id: "fumble",
  title: "Fumble",
  blurb: "Eternal Soldier",
  emblem: "M12 2 21 7V17L12 22 3 17V7L12 2 9 9 15 14 12 22",
  inputs: [
    ...COST_INPUTS,
    { key: "will", label: "Will", min: 1, max: 30, typical: 10, score: true, tucked: true },
    { key: "agility", label: "Agility", min: 1, max: 30, typical: 10, score: true, tucked: true },
  ],
  play(play, scene) {
    const { values } = scene;
    const row = drawRow(play, fumbles, scene, "bad", "Fumble");
    const effect = fumbleIn(row);
    const [name, description] = splitName(row.text);
    const { cost, change } = costOf(play, values, effect);
    play.say(name, "Fumble", "bad");
    if (change) {
      play.say(cost === undefined ? change : costInWords(cost));
      play.line(effect.kind === "surge" ? `The spell surges. It ${change.toLowerCase()}.` : description);
    } else if (effect.kind === "kickback" || effect.kind === "rush" || effect.kind === "boil") {
      play.say(name, `Fumble · ${name}`);
      endure(play, values, effect.kind);
    } else {
      play.line(description);
    }
    if (!change && cost !== undefined) play.line(`${costInWords(cost)}, as usual.`);
    pay(play, values, cost);
    if (effect.kind === "slow" || effect.kind === "never") {
      const spent = cost === undefined ? "One spell's points" : plural(cost, "point");
      play.keep({
        kind: "slow",
        label: `${spent}: ${effect.kind === "slow" ? `1 returns ${effect.rate}` : "never to return"}`,
      });
    }
  },
};
