import { MAX_TEXT, problemIn } from "../engine/inputs.ts";
import type { Rule } from "../engine/rule.ts";
import type { Values } from "../engine/scene.ts";
import { edit, put, type Refusal, together } from "../storage/change.ts";
import { freeName } from "../storage/free-name.ts";
import { newId } from "../storage/ids.ts";
import type { Favourite } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { type Deletion, discard, takeRecord } from "./deleted.ts";
import { defaultName, favouritesInOrder, matchingFavourite } from "./favourites.ts";
import type { SavedSetup } from "./rolling.ts";
import { findRule } from "./rules.ts";

function unusedName(wanted: string, ownId?: string): string {
  const others = favouritesInOrder.value.filter(({ id }) => id !== ownId);
  return freeName(
    wanted,
    others.map(({ name }) => name),
  );
}

export function saveFavourite(setup: SavedSetup): Favourite | string {
  const { values, caster } = setup;
  const rule = findRule(setup.rule);
  if (!rule) return "That has been deleted.";
  const order = (favouritesInOrder.value.at(-1)?.order ?? 0) + 1;
  const name = unusedName(defaultName(rule, values).slice(0, MAX_TEXT));
  const favourite = { id: newId(), name, rule: rule.id, values, caster, order };
  return (
    matchingFavourite(setup) ?? problemIn(rule, values) ?? commit(put("favourites", favourite)) ?? favourite
  );
}

/** A blank name gives way to the default one. */
export function renameFavourite({ id, rule: ruleId, values, name: old }: Favourite, typed: string): Refusal {
  const rule = findRule(ruleId);
  const name = unusedName(typed.trim() || (rule ? defaultName(rule, values) : old), id);
  return commit(
    edit("favourites", id, () => ({ name })),
    `favourites/${id}/name`,
  );
}

/** A name that the player has not changed keeps up with the setup. */
export function setFavouriteValues(favourite: Favourite, rule: Rule, values: Values): Refusal {
  const isDefault = favourite.name.replace(/ \(\d+\)$/, "") === defaultName(rule, favourite.values);
  const name = isDefault ? unusedName(defaultName(rule, values), favourite.id) : undefined;
  return commit(edit("favourites", favourite.id, (stored) => ({ values, name: name ?? stored.name })));
}

export const setFavouriteCaster = ({ id }: Favourite, caster: string): Refusal =>
  commit(edit("favourites", id, () => ({ caster: caster || undefined })));

export function moveFavourite({ id }: Favourite, to: number): Refusal {
  const all = favouritesInOrder.value;
  const reordered = all
    .filter((other) => other.id !== id)
    .toSpliced(to, 0, ...all.filter((other) => other.id === id));
  const moves = reordered.flatMap(({ id, order: old }, order) =>
    old === order ? [] : edit("favourites", id, () => ({ order })),
  );
  return commit(together(moves));
}

export const deleteFavourite = ({ id, name }: Favourite): Deletion =>
  discard("favourite", name, takeRecord("favourites", id));
