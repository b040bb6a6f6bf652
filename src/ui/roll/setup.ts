import { signal } from "@preact/signals";
import { readParameters, withDefaults } from "../../engine/inputs.ts";
import type { Mark } from "../../engine/play.ts";
import { isNumberInput, type Rule } from "../../engine/rule.ts";
import type { Scene, Values } from "../../engine/scene.ts";
import { edit, put } from "../../storage/change.ts";
import { recall } from "../../storage/memory.ts";
import type { Caster } from "../../storage/records.ts";
import { setSetting, setting } from "../../storage/settings.ts";
import { commit } from "../../storage/sync.ts";
import { findTable, gameOf, slotsOf } from "../catalogue.ts";
import { withValue } from "../controls/fields.tsx";
import { dropParameters } from "../shell/router.ts";

/** What was wrong with the link that opened this screen. */
export const linkProblems = signal<string[]>([]);

export function casterFor(rule: Rule): Caster | undefined {
  return recall("casters", setting(`caster:${gameOf(rule)?.id}`) ?? "");
}

export function chooseCaster(rule: Rule, id = ""): void {
  const game = gameOf(rule);
  if (game) setSetting(`caster:${game.id}`, id);
}

/** The setup with the caster's present scores and counts in place of its own. */
export function withCaster(rule: Rule, setup: Values | undefined, caster: Caster | undefined): Values {
  let values = setup ?? {};
  for (const { key, score, counts } of rule.inputs.filter(isNumberInput)) {
    if (caster && score) values = withValue(values, key, caster.scores[key]);
    if (caster && counts)
      values = withValue(values, key, caster.marks.filter((mark) => mark.kind === counts).length);
  }
  return withDefaults(rule, values);
}

export const valuesFor = (rule: Rule): Values =>
  withCaster(rule, recall("setups", rule.id)?.values, casterFor(rule));

export function sceneFor(rule: Rule, values: Values, marks: Mark[]): Scene {
  return { values, marks, findTable, slots: slotsOf(gameOf(rule)) };
}

export function currentScene(rule: Rule): Scene {
  const values = valuesFor(rule);
  const holder = casterFor(rule) ?? recall("decks", rule.deck?.(values) ?? "");
  return sceneFor(rule, values, holder?.marks ?? []);
}

export function setScore(casterId: string, key: string, value: number | undefined): void {
  commit(edit("casters", casterId, ({ scores }) => ({ scores: withValue(scores, key, value) })));
}

export function setValue(rule: Rule, key: string, value: number | string | undefined): void {
  const caster = casterFor(rule);
  const input = rule.inputs.find((candidate) => candidate.key === key);
  dropParameters();
  if (linkProblems.peek().length) linkProblems.value = [];
  if (caster && input && isNumberInput(input) && input.score) {
    setScore(caster.id, key, value as number | undefined);
    return;
  }
  const setup = recall("setups", rule.id)?.values ?? {};
  // Empty notation is kept while it is being typed; for other inputs, empty means unknown.
  const values = input?.kind === "dice" ? { ...setup, [key]: `${value}` } : withValue(setup, key, value);
  commit(put("setups", { id: rule.id, values }));
}

export function adoptSetup(rule: Rule, values: Values, casterId?: string): void {
  commit(put("setups", { id: rule.id, values }));
  chooseCaster(rule, casterId);
}

/** A link with inputs means exactly those inputs, so it sets the caster aside. */
export function followLink(rule: Rule, parameters: URLSearchParams): void {
  const inputs = [...parameters].filter(([key]) => key !== "dice");
  const { values, problems } = readParameters(rule, inputs);
  if (inputs.length) adoptSetup(rule, values);
  const dice = parameters.get("dice");
  if (dice === "own") setSetting("ownDice", true);
  else if (dice !== null) problems.push("“dice” can only be “own”");
  linkProblems.value = problems;
}
