// Finds the rule for a screen, a favourite or an entry in History.
import type { Game } from "../engine/game.ts";
import { procedureRule } from "../engine/procedure/procedure-rule.ts";
import type { Rule } from "../engine/rule.ts";
import { isTable, type Library, type Rollable } from "../engine/scene.ts";
import { tableRule } from "../engine/table-rule.ts";
import { diceTray } from "../rules/dice-tray.ts";
import { games } from "../rules/games.ts";
import { setting } from "../storage/settings.ts";
import { draftOf, type Table } from "../tables/table.ts";
import { builtIns, library } from "./library.ts";

const fixedRules = new Map(
  [
    diceTray,
    ...games.flatMap((game) => game.rules),
    ...[...builtIns.values()].flatMap(({ rule }) => rule ?? []),
  ].map((rule) => [rule.id, rule]),
);

/** The id of the table or procedure in a rule's id. */
export const rollableIn = (ruleId: string): string | undefined =>
  /^(?:table|procedure)\/([^/]+)$/.exec(ruleId)?.[1];

export const isRuleId = (id: string): boolean => fixedRules.has(id) || !!rollableIn(id);

const contentOf = (table: Table): string =>
  JSON.stringify({ ...draftOf(table), name: "", noRepeats: !!table.noRepeats });

/** The built-in rule that a house version plays by, until its die or rows are edited. */
export function originalRuleOf(table: Table): Rule | undefined {
  const original = builtIns.get(table.copyOf ?? "");
  return original?.rule && contentOf(original.table) === contentOf(table) ? original.rule : undefined;
}

function newRule(rollable: Rollable, among: Library): Rule {
  if (!isTable(rollable)) return procedureRule(rollable, among);
  const original = originalRuleOf(rollable);
  if (original) return { ...original, id: `table/${rollable.id}`, title: rollable.name };
  return builtIns.get(rollable.id)?.rule ?? tableRule(rollable, among);
}

/** A rule's inputs depend on all that it links to, so it is made again when the library changes. */
const made = new WeakMap<Library, Map<Rollable, Rule>>();

export function ruleFor(rollable: Rollable, among: Library = library.value): Rule {
  const rules = made.get(among) ?? new Map<Rollable, Rule>();
  const rule = rules.get(rollable) ?? newRule(rollable, among);
  made.set(among, rules.set(rollable, rule));
  return rule;
}

export function findRule(id: string, among?: Library): Rule | undefined {
  const fixed = fixedRules.get(id);
  const rollable = fixed ? undefined : (among ?? library.value).open(rollableIn(id) ?? "");
  return rollable ? ruleFor(rollable, among) : fixed;
}

export const gameOf = ({ game }: { game?: string }): Game | undefined => games.find(({ id }) => id === game);

/** The table that the player has put in each slot of a rule's game. */
export function slotsOf(rule: Rule): Record<string, string> {
  const chosen = gameOf(rule)?.slots?.map(({ id }) => [id, setting(`slot:${id}`)]) ?? [];
  return Object.fromEntries(chosen.filter(([, table]) => table));
}
