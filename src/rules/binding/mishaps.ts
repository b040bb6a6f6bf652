import { plural } from "../../dice/wording.ts";
import { drawRow, fillVariables } from "../../engine/draw.ts";
import type { Play, Scene } from "../../engine/play.ts";
import { sayResults } from "../../engine/read-rows.ts";
import { optional, required } from "../../engine/rule.ts";
import { rollThrough, slottedTable } from "../../engine/slots.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { splitName } from "../../tables/markup.ts";
import type { Table } from "../../tables/table.ts";
import { HALF_RULING, halve } from "../halve.ts";
import { curses, mishaps, planarBlast } from "./mishap-tables.ts";
import { mutations } from "./mutations.ts";
import { DEAD_ROW, wounds } from "./wounds.ts";

const rankOf = (scene: Scene): number => required(scene.values, "rank");

function saves(play: Play, { values }: Scene, stake: string): boolean {
  const target = optional(values, "save");
  const test =
    target === undefined
      ? undefined
      : { needs: `needs ${target}+`, passes: (total: number) => total >= target };
  const saved = play.check({ name: "Save", dice: "1d20", stake, passed: "Saved", failed: "Failed", test });
  play.outcome(saved ? "Saved" : "Save failed", "bad");
  return saved;
}

function breakdown(play: Play, scene: Scene): void {
  const days = plural(play.roll("Days of rest", `1d10 × ${rankOf(scene)}`), "day");
  play.say(`Breakdown for ${days}`, "Mishap · Nervous Breakdown", "bad");
  play.line("You can manage only bed rest.");
  play.keep({ kind: "away", label: `Nervous Breakdown: ${days}` });
}

export function planar(play: Play, scene: Scene): void {
  const rank = rankOf(scene);
  const { max } = drawRow(play, planarBlast, scene, "bad");
  const say = (headline: string) => play.say(headline, "Mishap · Planar Blast", "bad");
  if (max === 2) {
    const damage = play.roll("Blast damage", `${rank}d6`);
    say("Blast");
    const saved = saves(
      play,
      scene,
      `Save (try Spells): ${halve(damage)} damage if you make it, ${damage} if not.`,
    );
    say(`Blast: ${saved ? halve(damage) : damage} damage`);
    play.line(saved ? "Raw magic hits you, and your save halves it." : "Raw magic hits you with full force.");
    if (saved && damage % 2) play.note(HALF_RULING);
  } else if (max === 4) {
    say(`Elemental of ${2 * rank} hit dice`);
    play.line("Summon: it arrives and will not stop attacking.");
  } else {
    const time = play.roll("Time lost", `${rank}d6`);
    const [days, months] = [plural(time, "day"), plural(time, "month")];
    say("Lost");
    const lost = `Lost for ${saves(play, scene, `Save (try Spells): gone for ${days} if you make it, ${months} if not.`) ? days : months}`;
    say(lost);
    play.line("You drop out of time and space.");
    play.keep({ kind: "away", label: lost });
  }
}

/** Rolls a curse or a mutation. A repeat stands, and is marked as one. */
function afflict(play: Play, scene: Scene, table: Table, kind: string, kicker: string, level?: number): void {
  play.say("", kicker, "bad");
  const texts = rollThrough(play, table, scene, "bad");
  sayResults(play, texts);
  for (const text of texts) {
    const [label, detail] = splitName(text);
    // A name that is not in the table as it reads has had dice rolled into it, so its numbers may differ.
    const hasDice = !table.rows.some((row) => row.text.startsWith(label));
    const gist = (name: string) => (hasDice ? name.replace(/\d+/g, "") : name);
    const earlier = scene.marks.find((mark) => mark.kind === kind && gist(mark.label) === gist(label));
    if (earlier) play.note(`A repeat: you already have ${earlier.label}. Ruling: it stands.`);
    if (table === mutations && label === "Hand Mouth") play.note("Ruling: a mouth in each palm, not an eye.");
    play.keep({ kind, label, detail, level });
  }
}

export function curse(play: Play, scene: Scene, table: Table = curses): void {
  const level = 2 * rankOf(scene);
  afflict(play, scene, table, "curse", "Mishap · Cursed", level);
  play.line(
    `Permanent. Lifting it takes remove curse or the like, from a caster of level ${level} or higher.`,
  );
}

export function mutate(play: Play, scene: Scene, table: Table = mutations): void {
  afflict(play, scene, table, "mutation", "Mishap · Mutation");
  play.line("If it shows, reactions to you may be −1 or −2.");
}

export function wound(play: Play, scene: Scene): void {
  const held = new Set(scene.marks.filter((mark) => mark.kind === "wound").map((mark) => mark.row));
  function woundFor(total: number) {
    let row = total;
    while (row < DEAD_ROW && held.has(row)) row++;
    const [label, detail] = splitName(rowsAt(wounds.rows, row)[0]?.text ?? "");
    return { row, label, detail };
  }
  const damage = play.roll("Wound", fillVariables(wounds.die, scene), (total) => {
    const { row, label } = woundFor(total);
    return { verdict: label, row: { table: wounds.id, total: row } };
  });
  const found = woundFor(damage);
  const level = found.row < DEAD_ROW ? 2 * rankOf(scene) : undefined;
  play.outcome(found.label, "bad");
  play.say(`${found.label}, ${damage} damage`, "Mishap · Wounded", "bad");
  play.line(found.detail);
  if (level)
    play.line(
      `Healing it takes magic that restores limbs or health, from a caster of level ${level} or higher.`,
    );
  if (found.row > damage)
    play.note(`Ruling: you already have wound ${damage}, so it steps on to ${found.row}.`);
  play.keep({ kind: "wound", ...found, level });
}

export function mishap(play: Play, scene: Scene): void {
  play.say("", "Mishap", "bad");
  const { max } = drawRow(play, mishaps, scene, "bad", "Mishap");
  if (max === 2) breakdown(play, scene);
  else if (max === 3) planar(play, scene);
  else if (max === 4) curse(play, scene, slottedTable(play, scene, "curse"));
  else if (max === 5) wound(play, scene);
  else mutate(play, scene, slottedTable(play, scene, "mutation"));
}
