import { plural, signed } from "../../dice/wording.ts";
import { fillVariables } from "../../engine/draw.ts";
import type { Play, Scene, Tone } from "../../engine/play.ts";
import { optional, type Rule, required } from "../../engine/rule.ts";
import { rollThrough, slottedTable } from "../../engine/slots.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { nameOf, splitName } from "../../tables/markup.ts";
import type { Row } from "../../tables/table.ts";
import { evades, resists } from "./attacks.ts";
import { explosion } from "./explosion.ts";
import { miscasts } from "./table.ts";

function hex(play: Play, { values }: Scene): void {
  const level = required(values, "level");
  const days = plural(level, "day");
  play.say("A hex");
  play.note("Ruling: the spell fails on this row.");
  if (resists(play, level, optional(values, "defence"), `If it hits, you are cursed for ${days}.`)) {
    play.outcome("Resisted");
    play.say("Hex resisted");
    play.line("A mischievous being from elsewhere tries to curse you, and fails.");
    return;
  }
  play.outcome("Cursed", "bad");
  play.say(`Cursed for ${days}`);
  play.line("A mischievous being puts the Sorcerer's Curse spell on you. It can be lifted sooner.");
  play.keep({ kind: "curse", label: `Cursed for ${days}` });
}

function tentacles(play: Play, { values }: Scene): void {
  play.say("Tentacles");
  if (
    evades(
      play,
      "Evade",
      optional(values, "evasion"),
      "If they hit, they hold and drain you for 2 to 5 rounds.",
    )
  ) {
    play.outcome("Evaded");
    play.say("Tentacles evaded");
    play.line("Dark mist rises and grabs at you, but you slip clear.");
    return;
  }
  play.outcome("Held", "bad");
  const rounds = play.roll("Rounds held", "1d4 + 1");
  play.say(`Held for ${rounds} rounds, ${rounds} damage`);
  play.line("Tentacles of dark mist grip you. You cannot act, and you lose 1 point each round.");
  play.note("Ruling: armour does not help.");
}

function ravaged(play: Play, scene: Scene): void {
  const level = required(scene.values, "level");
  play.say("Raw power tears through you");
  const stake = `Resist for ${level} damage, or take ${level} to ${4 * level} and a permanent injury.`;
  if (resists(play, level, optional(scene.values, "defence"), stake)) {
    play.outcome("Resisted", "bad");
    play.say(`Resisted: ${level} damage`);
    play.line("Raw power tears through you, but leaves no injury.");
    return;
  }
  play.outcome("Permanent injury", "bad");
  play.say(`${play.roll("Damage", `${level}d4`)} damage and a permanent injury`);
  const table = slottedTable(play, scene, "injury");
  if (!table) {
    play.line(
      "Your flesh blisters, melts, freezes or withers. See Permanent Injuries, Dragon Warriors p. 208.",
    );
    play.keep({ kind: "injury", label: "Permanent injury (p. 208)" });
    return;
  }
  for (const text of rollThrough(play, table, scene, "bad")) {
    const [label, detail] = splitName(text);
    play.line(text.replace("\n", ": "));
    play.keep({ kind: "injury", label, detail });
  }
}

const toneOf = ({ min }: Row): Tone => (min >= 13 ? "good" : min >= 10 ? "plain" : "bad");

export const miscast: Rule = {
  id: "miscast",
  title: "Miscast",
  blurb: "Dragon Warriors",
  emblem: "M14 2 4 14H11L10 22 20 10H13Z",
  inputs: [
    { key: "rank", label: "Rank", min: 1, max: 30, initial: 1, score: true },
    { key: "level", label: "Spell level", min: 1, max: 10, initial: 1 },
    { key: "defence", label: "Magical Defence", min: 0, max: 50, typical: 5, score: true, tucked: true },
    { key: "evasion", label: "Evasion", min: 0, max: 30, typical: 4, score: true, tucked: true },
  ],
  aim: (values) => `d10 ${signed(required(values, "rank") - required(values, "level"))}`,
  outcomes: miscasts.rows.map((row): [string, Tone] => [nameOf(row), toneOf(row)]).reverse(),
  play(play, scene) {
    // The table is open at both ends, so every total has a row.
    const rowAt = (total: number) => rowsAt(miscasts.rows, total)[0] as Row;
    const total = play.roll("Miscast", fillVariables(miscasts.die, scene), (total) => ({
      verdict: nameOf(rowAt(total)),
      row: { table: miscasts.id, total: rowAt(total).min },
    }));
    const row = rowAt(total);
    play.outcome(nameOf(row), toneOf(row));
    play.say("", `Spell ${total >= 10 ? "works" : "fails"} · ${nameOf(row)}`, toneOf(row));
    if (total < 1) play.note("Ruling: a total below 1 uses row 1.");
    if (total >= 13) {
      play.say("It works, for 1 more Magic Point");
    } else if (total >= 10) {
      play.say("It works, but you take 2 damage");
    } else if (total >= 6) {
      play.say(`It fails, and you take ${play.roll("Damage", "1d4")} damage`);
      play.line("The magic runs wild and burns you.");
    } else if (total >= 4) hex(play, scene);
    else if (total === 3) tentacles(play, scene);
    else if (total === 2) explosion(play, scene);
    else ravaged(play, scene);
  },
};
