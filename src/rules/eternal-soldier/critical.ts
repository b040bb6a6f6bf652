import { plural, times } from "../../dice/wording.ts";
import { drawRow } from "../../engine/draw.ts";
import { rollTable } from "../../engine/fill-text.ts";
import { mayRollOn } from "../../engine/roll-table.ts";
import type { Roller } from "../../engine/roller.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Scene } from "../../engine/scene.ts";
import { optional } from "../../engine/scene.ts";
import { slottedTable } from "../../engine/slots.ts";
import type { Table } from "../../tables/table.ts";
import { shortName, splitName } from "../../tables/text.ts";
import { COST_INPUTS, costInWords, pay } from "./cost.ts";
import { bonusesFor, FOCUS, keepBonus } from "./focus.ts";
import { attributes, type Critical, criticalIn, criticals } from "./tables.ts";

const MAX_CHOICES = 12;

interface Gain {
  kind: Critical["kind"];
  amount: number;
  label: string;
  description: string;
  /** The path of the die that gave it. */
  path: string;
}

function attributeTable(roller: Roller, scene: Scene): Table {
  const table = slottedTable(roller, scene, "attribute");
  if (!table) roller.note("Ruling: the attributes are range, duration, area and effect.");
  return table ?? attributes;
}

function boost(gain: Gain, attribute: string): void {
  gain.label = `${attribute} ×${gain.amount}`;
  gain.description = `Your spell has ${times(gain.amount)} its usual ${attribute.toLowerCase()}.`;
}

function rollGains(roller: Roller, scene: Scene): Gain[] {
  const row = drawRow(roller, scene, criticals, "good", "Critical");
  const effect = criticalIn(row);
  const [label, description] = splitName(row.text);
  const gain: Gain = { amount: 0, label, description, path: roller.path(), ...effect };
  if (effect.kind === "twice") {
    roller.endOfOdds();
    return ["1", "2"].flatMap((key) =>
      mayRollOn(roller) ? roller.within(key, () => rollGains(roller, scene)) : [],
    );
  }
  if (effect.kind === "windfall") {
    gain.amount = roller.roll("Points saved", "4 + 1d6");
    gain.label = `Saves ${gain.amount}`;
    gain.description = `The spell costs you ${gain.amount} points less. If it cost less than that, you gain the difference.`;
  } else if (effect.kind === "random") {
    const rolled = rollTable(roller, scene, attributeTable(roller, scene), { tone: "good" });
    boost(gain, rolled.map(({ text }) => splitName(text)[0]).join(" and "));
  }
  return [gain];
}

function chooseAttribute(roller: Roller, scene: Scene, gain: Gain): void {
  const options = attributeTable(roller, scene).rows;
  if (!options.length || options.length > MAX_CHOICES) return;
  roller.say(gain.label);
  const names = options.map(shortName);
  const question = `Which attribute has ${times(gain.amount)} its effect?`;
  boost(gain, `${names[roller.choose("Attribute", question, names)]}`);
}

export const critical: Rule = {
  id: "critical",
  title: "Critical",
  game: "eternal-soldier",
  blurb: "Eternal Soldier",
  emblem: "M4 20H20L22 7 16 12 12 4 8 12 2 7Z",
  inputs: [...COST_INPUTS, FOCUS],
  reminders: bonusesFor,
  resolve(roller, scene) {
    const { values } = scene;
    roller.say("", "Critical", "good");
    const gains = rollGains(roller, scene);
    // Choices come last, so that one tap has thrown every die before the player is asked.
    for (const gain of gains)
      if (gain.kind === "chosen")
        roller.within(`${gain.path}choice`, () => chooseAttribute(roller, scene, gain));

    const sumOf = (kind: Gain["kind"]) =>
      gains.reduce((sum, gain) => sum + (gain.kind === kind ? gain.amount : 0), 0);
    const isFree = gains.some((gain) => gain.kind === "free");
    const [saved, windfall, bonus] = [sumOf("save"), sumOf("windfall"), sumOf("bonus")];
    const base = isFree ? 0 : optional(values, "cost");
    const cost = base === undefined ? undefined : Math.max(0, base - saved) - windfall;
    const changesCost = isFree || saved + windfall > 0;
    const [only] = gains;

    if (only && gains.length === 1) {
      const change =
        cost === undefined
          ? ` ${only.amount === 1 ? "point" : "points"}`
          : `: ${costInWords(cost).toLowerCase()}`;
      roller.say(changesCost && !isFree ? only.label + change : only.label);
      roller.line(only.description);
      if (cost !== undefined && !changesCost) roller.line(`${costInWords(cost)}, as usual.`);
      if (cost === 0 && saved > (base ?? 0)) roller.note("Ruling: this saving stops at 0.");
    } else {
      roller.say(
        `${plural(gains.length, "result")}${cost === undefined ? "" : `: ${costInWords(cost).toLowerCase()}`}`,
      );
      for (const gain of gains) roller.line(`${gain.label}. ${gain.description}`);
      if (cost === undefined && changesCost)
        roller.line(`In all, it saves ${plural(saved + windfall, "point")}.`);
      if (gains.filter((gain) => gain.kind === "bonus").length > 1)
        roller.line(`In all, +${bonus}% to that next spell.`);
      roller.note("Ruling: every result stands.");
    }
    pay(roller, values, cost);
    if (bonus) keepBonus(roller, values, bonus);
  },
};
