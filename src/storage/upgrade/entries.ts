// History is upgraded as it is read, so that its length never holds up a launch.
import type { Creature, Kept, Values } from "../../engine/scene.ts";
import { games } from "../../rules/games.ts";
import { sourceOf } from "../../tables/table.ts";
import { shortName } from "../../tables/text.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Entry } from "../records.ts";
import { idMaker, type OldCreature, type OldEntry, type OldMark } from "./version-1.ts";

export const isOldEntry = (found: unknown): found is OldEntry => Object.hasOwn(found ?? {}, "marks");

/** A mark from a game's table finds its row again. */
export function upgradeMark(mark: OldMark): Kept {
  const rolledOn = games.flatMap(({ keeps }) => keeps).find(({ kind }) => kind === mark.kind)?.rolledOn;
  const table = games.flatMap(({ tables }) => tables).find(({ table }) => table.id === rolledOn)?.table;
  const row = table?.rows.find((row) =>
    mark.row === undefined ? shortName(row) === mark.label : row.min === mark.row,
  );
  return table && row ? { ...mark, row: row.min, source: sourceOf(table, row) } : mark;
}

export function upgradeCreatures(creatures: OldCreature[]): Creature[] {
  const idFor = idMaker();
  return creatures.map((creature) => ({ ...creature, id: idFor(fingerprint(creature.name)) }));
}

/** No repeats is now the table's own setting. */
export const withoutSwitch = ({ unique: _, ...values }: Values): Values => values;

/** A score that the roll changed can be taken back only if the caster's `present` scores are given. */
export function upgradeEntry(old: OldEntry, present?: Record<string, number>): Entry {
  const { marks, deck, scores = {}, bystanders, result, ...rest } = old;
  const { steps, ...shown } = result;
  const rowId = idMaker();
  const adjustments = Object.entries(present ? scores : {}).map(([key, swapped]) => {
    const [before, after] = old.undone ? [present?.[key], swapped] : [swapped, present?.[key]];
    return { store: "casters" as const, id: `${old.caster?.id}`, key, before, after, because: marks[0]?.id };
  });
  return {
    ...rest,
    values: withoutSwitch(old.values),
    keyedByName: true,
    result: { ...shown, parts: [], trail: steps },
    kept: deck ? [] : marks.map(upgradeMark),
    ...(deck && { drawn: marks.map(({ row }) => ({ table: deck, row: rowId(`r${row}`), path: "" })) }),
    ...(bystanders && { bystanders: upgradeCreatures(bystanders) }),
    ...(adjustments.length > 0 && { adjustments }),
  };
}
