import { plural } from "../../dice/wording.ts";
import { drawRow } from "../../engine/draw.ts";
import { rollTable } from "../../engine/fill-text.ts";
import { filledOrStop } from "../../engine/formula.ts";
import { sayRolled } from "../../engine/roll-table.ts";
import type { Roller } from "../../engine/roller.ts";
import type { Kept, Scene } from "../../engine/scene.ts";
import { optional, required } from "../../engine/scene.ts";
import { slottedTable } from "../../engine/slots.ts";
import { rowsAt } from "../../tables/look-up.ts";
import { type Row, sourceOf, type Table } from "../../tables/table.ts";
import { splitName } from "../../tables/text.ts";
import { HALF_RULING, halve } from "../halve.ts";
import { curses, mishaps, planarBlast } from "./mishap-tables.ts";
import { mutations } from "./mutations.ts";
import { DEAD_ROW, wounds } from "./wounds.ts";

const rankOf = (scene: Scene): number => required(scene.values, "rank");

function saves(roller: Roller, { values }: Scene, stake: string): boolean {
  const target = optional(values, "save");
  const test =
    target === undefined
      ? undefined
      : { needs: `needs ${target}+`, passes: (total: number) => total >= target };
  const saved = roller.check({
    name: "Save",
    dice: "1d20",
    stake,
    passed: "Saved",
    failed: "Failed",
    score: "save",
    needs: "needs your save target or more (try Spells)",
    test,
  });
  roller.outcome(saved ? "Saved" : "Save failed", "bad");
  return saved;
}

function breakdown(roller: Roller, scene: Scene): void {
  const days = plural(roller.roll("Days of rest", `1d10 × ${rankOf(scene)}`), "day");
  roller.say(`Breakdown for ${days}`, "Mishap · Nervous Breakdown", "bad");
  roller.line("You can manage only bed rest.");
  roller.keep({ kind: "away", label: `Nervous Breakdown: ${days}` });
}

export function planar(roller: Roller, scene: Scene): void {
  const rank = rankOf(scene);
  const { max } = drawRow(roller, scene, planarBlast, "bad");
  const say = (headline: string) => roller.say(headline, "Mishap · Planar Blast", "bad");
  if (max === 2) {
    const damage = roller.roll("Blast damage", `${rank}d6`);
    say("Blast");
    const terms = halve(damage) === damage ? "whether or not you save" : `if you save, and ${damage} if not`;
    const saved = saves(roller, scene, `You take ${halve(damage)} damage ${terms}.`);
    say(`Blast: ${saved ? halve(damage) : damage} damage`);
    roller.line(
      saved && damage > 1
        ? "Raw magic hits you, and your save halves it."
        : "Raw magic hits you with full force.",
    );
    if (saved && damage % 2) roller.note(HALF_RULING);
  } else if (max === 4) {
    say(`Elemental of ${2 * rank} hit dice`);
    roller.line("You summon it by mistake, and it will not stop attacking.");
  } else {
    const time = roller.roll("Time lost", `${rank}d6`);
    const [days, months] = [plural(time, "day"), plural(time, "month")];
    say("Lost");
    const lost = `Lost for ${saves(roller, scene, `You are gone for ${days} if you save, and ${months} if not.`) ? days : months}`;
    say(lost);
    roller.line("You drop out of time and space.");
    roller.keep({ kind: "away", label: lost });
  }
}

/** The rows that can change the Intelligence modifier. */
const CHANGE_INTELLIGENCE = [
  `${curses.id}/r2`,
  `${curses.id}/r8`,
  `${wounds.id}/r23`,
  `${mutations.id}/r27`,
  `${mutations.id}/r33`,
];
const HAND_MOUTH = `${mutations.id}/r24`;

function keepRow(roller: Roller, table: Table, row: Row, kept: Omit<Kept, "id">): string {
  const source = sourceOf(table, row);
  roller.keep({ ...kept, source, affects: CHANGE_INTELLIGENCE.includes(source) ? "int" : undefined });
  return source;
}

/** Rolls a curse or a mutation, and says whether there was one. A repeat stands, and is marked as one. */
function afflict(
  roller: Roller,
  scene: Scene,
  table: Table,
  kind: string,
  kicker: string,
  level?: number,
): boolean {
  roller.say("", kicker, "bad");
  const rolled = rollTable(roller, scene, table, { tone: "bad" });
  sayRolled(roller, rolled);
  for (const { text, row } of rolled) {
    if (!row) continue;
    const [label, detail] = splitName(text);
    const source = keepRow(roller, table, row, { kind, label, detail, level });
    const earlier = scene.kept.find(
      (kept) => kept.kind === kind && (kept.source === source || kept.label === label),
    );
    if (earlier) roller.note(`A repeat: you already have ${earlier.label}. Ruling: it stands.`);
    if (source === HAND_MOUTH) roller.note("Ruling: a mouth in each palm, not an eye.");
  }
  return rolled.some(({ row }) => row);
}

export function curse(roller: Roller, scene: Scene, table: Table = curses): void {
  const level = 2 * rankOf(scene);
  if (!afflict(roller, scene, table, "curse", "Mishap · Cursed", level)) return;
  roller.line(
    `It is permanent. Lifting it takes remove curse or the like, from a caster of level ${level} or higher.`,
  );
}

export function mutate(roller: Roller, scene: Scene, table: Table = mutations): void {
  if (!afflict(roller, scene, table, "mutation", "Mishap · Mutation")) return;
  roller.line("If it shows, reactions to you may be −1 or −2.");
}

export function wound(roller: Roller, scene: Scene): void {
  const held = new Set(scene.kept.filter(({ kind }) => kind === "wound").map(({ row }) => row));
  // The table is open at the top, so every total has a row.
  const rowAt = (total: number) => rowsAt(wounds.rows, total)[0] as Row;
  function woundFor(total: number) {
    let row = total;
    while (row < DEAD_ROW && held.has(row)) row++;
    const [label, detail] = splitName(rowAt(row).text);
    return { row, label, detail };
  }
  const damage = roller.roll("Wound", filledOrStop(roller, scene, wounds.die), (total) => {
    const { row, label } = woundFor(total);
    return { verdict: label, row: { table: wounds.id, total: row } };
  });
  const found = woundFor(damage);
  const level = found.row < DEAD_ROW ? 2 * rankOf(scene) : undefined;
  roller.outcome(found.label, "bad");
  roller.say(`${found.label}, ${damage} damage`, "Mishap · Wounded", "bad");
  roller.line(found.detail);
  if (level)
    roller.line(
      `Healing it takes magic that restores limbs or health, from a caster of level ${level} or higher.`,
    );
  if (found.row > damage)
    roller.note(`Ruling: you already have wound ${damage}, so it steps on to ${found.row}.`);
  keepRow(roller, wounds, rowAt(found.row), { kind: "wound", ...found, level });
}

export function mishap(roller: Roller, scene: Scene): void {
  roller.say("", "Mishap", "bad");
  const { max } = drawRow(roller, scene, mishaps, "bad", "Mishap");
  if (max === 2) breakdown(roller, scene);
  else if (max === 3) planar(roller, scene);
  else if (max === 4) curse(roller, scene, slottedTable(roller, scene, "curse"));
  else if (max === 5) wound(roller, scene);
  else mutate(roller, scene, slottedTable(roller, scene, "mutation"));
}
