import { computed } from "@preact/signals-core";
import { describeSetup } from "../engine/inputs.ts";
import type { Rule } from "../engine/rule.ts";
import type { Values } from "../engine/scene.ts";
import { recall, recallAll } from "../storage/memory.ts";
import type { Favourite } from "../storage/records.ts";
import type { SavedSetup } from "./rolling.ts";
import { findRule } from "./rules.ts";
import { casterFor, isHeld, valuesFor, withPresent } from "./setup.ts";

export const favouritesInOrder = computed(() =>
  recallAll("favourites").sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1)),
);

export const setupOnScreen = (rule: Rule): SavedSetup => ({
  rule: rule.id,
  values: valuesFor(rule),
  caster: casterFor(rule)?.id,
});

/** Equal for two setups that would roll the same. */
export function identityOf({ rule: id, values, caster }: SavedSetup): string {
  const rule = findRule(id);
  const casterId = recall("casters", caster ?? "")?.id;
  return JSON.stringify([id, casterId, rule ? withPresent(recall, rule, values, casterId) : values]);
}

export function matchingFavourite(setup: SavedSetup): Favourite | undefined {
  const candidates = favouritesInOrder.value.filter(({ rule }) => rule === setup.rule);
  return candidates.find((saved) => identityOf(saved) === identityOf(setup));
}

/** Names the spell rather than the caster's scores, which may change. */
export function defaultName(rule: Rule, values: Values): string {
  const inputs = rule.inputs.filter((input) => !isHeld(input, true));
  const typed = inputs.find(({ kind, key }) => (kind === "dice" || kind === "text") && values[key]);
  if (typed) return `${values[typed.key]}`.trim() || rule.title;
  const detail = describeSetup({ inputs: inputs.slice(0, 1) }, values);
  return detail ? `${rule.title}, ${detail.toLowerCase().replace(/^spell /, "")}` : rule.title;
}
