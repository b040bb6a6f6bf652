import { plural, signed } from "../../dice/wording.ts";
import { rollTable } from "../../engine/fill-text.ts";
import { filledOrStop } from "../../engine/formula.ts";
import type { Roller, Tone } from "../../engine/roller.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Scene } from "../../engine/scene.ts";
import { optional, required } from "../../engine/scene.ts";
import { slottedTable } from "../../engine/slots.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { type Row, sourceOf } from "../../tables/table.ts";
import { onOneLine, shortName, splitName } from "../../tables/text.ts";
import { evades, resists } from "./attacks.ts";
import { explosion } from "./explosion.ts";
import { miscasts } from "./table.ts";

function hex(roller: Roller, { values }: Scene): void {
  const level = required(values, "level");
  const days = plural(level, "day");
  roller.say("A hex");
  roller.note("Ruling: the spell fails on this row.");
  if (resists(roller, level, optional(values, "defence"), `If it hits, you are cursed for ${days}.`)) {
    roller.outcome("Resisted");
    roller.say("Hex resisted");
    roller.line("A mischievous being from elsewhere tries to curse you, and fails.");
    return;
  }
  roller.outcome("Cursed", "bad");
  roller.say(`Cursed for ${days}`);
  roller.line("A mischievous being puts the Sorcerer's Curse spell on you. It can be lifted sooner.");
  roller.keep({ kind: "curse", label: `Cursed for ${days}` });
}

function tentacles(roller: Roller, { values }: Scene): void {
  roller.say("Tentacles");
  if (
    evades(
      roller,
      "Evade",
      optional(values, "evasion"),
      "On a hit, you are held and drained for 2 to 5 rounds.",
      "evasion",
    )
  ) {
    roller.outcome("Evaded");
    roller.say("Tentacles evaded");
    roller.line("Dark mist rises and grabs at you, but you slip clear.");
    return;
  }
  roller.outcome("Held", "bad");
  const rounds = roller.roll("Rounds held", "1d4 + 1");
  roller.say(`Held for ${rounds} rounds, ${rounds} damage`);
  roller.line("Tentacles of dark mist grip you. You cannot act, and you lose 1 point each round.");
  roller.note("Ruling: armour does not help.");
}

function ravaged(roller: Roller, scene: Scene): void {
  const level = required(scene.values, "level");
  roller.say("Raw power tears through you");
  const stake = `You take ${level} damage if you resist, or else ${level} to ${4 * level} and a permanent injury.`;
  if (resists(roller, level, optional(scene.values, "defence"), stake)) {
    roller.outcome("Resisted", "bad");
    roller.say(`Resisted: ${level} damage`);
    roller.line("Raw power tears through you, but leaves no injury.");
    return;
  }
  roller.outcome("Permanent injury", "bad");
  roller.say(`${roller.roll("Damage", `${level}d4`)} damage and a permanent injury`);
  const table = slottedTable(roller, scene, "injury");
  if (!table) {
    roller.line(
      "Your flesh blisters, melts, freezes or withers. See Permanent Injuries, Dragon Warriors p. 208.",
    );
    roller.keep({ kind: "injury", label: "Permanent injury (p. 208)" });
    return;
  }
  for (const { text, row, isPart } of rollTable(roller, scene, table, { tone: "bad" })) {
    const [label, detail] = splitName(text);
    if (!isPart) roller.line(onOneLine(text));
    if (row) roller.keep({ kind: "injury", label, detail, source: sourceOf(table, row) });
  }
}

const toneOf = ({ min }: Row): Tone => (min >= 13 ? "good" : min >= 10 ? "plain" : "bad");

export const miscast: Rule = {
  id: "miscast",
  title: "Miscast",
  game: "dragon-warriors",
  blurb: "Dragon Warriors",
  emblem: "M14 2 4 14H11L10 22 20 10H13Z",
  inputs: [
    { key: "rank", label: "Rank", min: 1, max: 30, initial: 1, score: true },
    { key: "level", label: "Spell level", min: 1, max: 10, initial: 1 },
    { key: "defence", label: "Magical Defence", min: 0, max: 50, typical: 5, score: true, tucked: true },
    { key: "evasion", label: "Evasion", min: 0, max: 30, typical: 4, score: true, tucked: true },
  ],
  aim: (values) => `d10 ${signed(required(values, "rank") - required(values, "level"))}`,
  // A getter, so that a launch does not read the rows.
  get outcomes() {
    return miscasts.rows.map((row): [string, Tone] => [shortName(row), toneOf(row)]).reverse();
  },
  resolve(roller, scene) {
    // The table is open at both ends, so every total has a row.
    const rowAt = (total: number) => rowsAt(miscasts.rows, total)[0] as Row;
    const total = roller.roll("Miscast", filledOrStop(roller, scene, miscasts.die), (total) => ({
      verdict: shortName(rowAt(total)),
      row: { table: miscasts.id, total: rowAt(total).min },
    }));
    const row = rowAt(total);
    roller.outcome(shortName(row), toneOf(row));
    roller.say("", `Spell ${total >= 10 ? "works" : "fails"} · ${shortName(row)}`, toneOf(row));
    if (total < 1) roller.note("Ruling: a total below 1 uses row 1.");
    if (total >= 13) {
      roller.say("It works, for 1 more Magic Point");
    } else if (total >= 10) {
      roller.say("It works, but you take 2 damage");
    } else if (total >= 6) {
      roller.say(`It fails, and you take ${roller.roll("Damage", "1d4")} damage`);
      roller.line("The magic runs wild and burns you.");
    } else if (total >= 4) hex(roller, scene);
    else if (total === 3) tentacles(roller, scene);
    else if (total === 2) explosion(roller, scene);
    else ravaged(roller, scene);
  },
};
