import { plural } from "../../dice/wording.ts";
import { drawRow } from "../../engine/draw.ts";
import type { Play, Scene } from "../../engine/play.ts";
import { optional, type Rule } from "../../engine/rule.ts";
import { rollThrough, slottedTable } from "../../engine/slots.ts";
import { nameOf, splitName } from "../../tables/markup.ts";
import type { Table } from "../../tables/table.ts";
import { COST_INPUTS, costInWords, pay } from "./cost.ts";
import { attributes, type Critical, criticalIn, criticals } from "./tables.ts";

const MAX_ROLLS = 101;
const MAX_CHOICES = 12;

interface Gain {
  kind: Critical["kind"];
  amount: number;
  label: string;
  description: string;
}

function attributeTable(play: Play, scene: Scene): Table {
  const table = slottedTable(play, scene, "attribute");
  if (!table) play.note("Ruling: the attributes are range, duration, area and effect.");
  return table ?? attributes;
}

function rollGains(play: Play, scene: Scene): Gain[] {
  const gains: Gain[] = [];
  for (let rolls = 1, due = 1; due > 0; rolls++, due--) {
    if (rolls > MAX_ROLLS) {
      play.note("Stopped at the limit of 100 linked rolls.");
      break;
    }
    const row = drawRow(play, criticals, scene, "good", "Critical");
    const effect = criticalIn(row);
    const [label, description] = splitName(row.text);
    const gain: Gain = { amount: 0, label, description, ...effect };
    if (effect.kind === "twice") {
      play.endOfOdds();
      due += 2;
      continue;
    }
    if (effect.kind === "windfall") {
      gain.amount = play.roll("Points saved", "4 + 1d6");
      gain.label = `Saves ${gain.amount}`;
      gain.description = `The spell costs you ${gain.amount} spell points less. You gain whatever falls below 0.`;
    } else if (effect.kind === "random") {
      const names = rollThrough(play, attributeTable(play, scene), scene, "good").map(
        (text) => splitName(text)[0],
      );
      gain.label = `${names.join(" and ")} ×${gain.amount}`;
      gain.description = `That attribute of your spell has ${gain.amount} times its effect.`;
    }
    gains.push(gain);
  }
  return gains;
}

function chooseAttribute(play: Play, scene: Scene, gain: Gain): void {
  const options = attributeTable(play, scene).rows;
  if (!options.length || options.length > MAX_CHOICES) return;
  play.say(gain.label);
  const names = options.map(nameOf);
  const name = names[play.choose("Attribute", `Which attribute has ${gain.amount} times its effect?`, names)];
  gain.label = `${name} ×${gain.amount}`;
  gain.description = `That attribute of your spell has ${gain.amount} times its effect.`;
}

export const critical: Rule = {
  id: "critical",
  title: "Critical",
  blurb: "Eternal Soldier",
  emblem: "M4 20H20L22 7 16 12 12 4 8 12 2 7Z",
  inputs: [
    ...COST_INPUTS,
    { kind: "text", key: "focus", label: "Focus", hint: "Names a bonus on the caster", tucked: true },
  ],
  play(play, scene) {
    const { values } = scene;
    play.say("", "Critical", "good");
    const gains = rollGains(play, scene);
    // Choices come last, so that one tap has thrown every die before the player is asked.
    for (const gain of gains) if (gain.kind === "chosen") chooseAttribute(play, scene, gain);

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
      play.say(changesCost ? only.label + change : only.label);
      play.line(only.description);
      if (cost !== undefined && !changesCost) play.line(`${costInWords(cost)}, as usual.`);
      if (cost === 0 && saved > (base ?? 0)) play.note("Ruling: this saving stops at 0.");
    } else {
      play.say(
        `${plural(gains.length, "result")}${cost === undefined ? "" : `: ${costInWords(cost).toLowerCase()}`}`,
      );
      for (const gain of gains) play.line(`${gain.label}. ${gain.description}`);
      if (cost === undefined && changesCost)
        play.line(`In all, it saves ${plural(saved + windfall, "point")}.`);
      if (gains.filter((gain) => gain.kind === "bonus").length > 1)
        play.line(`In all, +${bonus}% to that next spell.`);
      play.note("Ruling: every result stands.");
    }
    pay(play, values, cost);
    if (bonus)
      play.keep({
        kind: "bonus",
        label: `+${bonus}% to the next ${values.focus ? `${values.focus} spell` : "spell of that focus"}`,
      });
  },
};
