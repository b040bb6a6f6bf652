import { describeSetup, problemsWith } from "../../engine/inputs.ts";
import { isNumberInput, type Rule } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { put } from "../../storage/change.ts";
import { newId } from "../../storage/ids.ts";
import { casterFor, valuesFor } from "../roll/setup.ts";
import { attempt, toast, warn } from "../shell/toast.tsx";
import { favouritesInOrder, matchingFavourite } from "./favourites.ts";

/** Names the spell rather than the caster's scores, which may change. */
export function defaultName(rule: Rule, values: Values): string {
  const inputs = rule.inputs.filter((input) => !(isNumberInput(input) && (input.score || input.counts)));
  const text = inputs.find(({ kind, key }) => (kind === "dice" || kind === "text") && values[key]);
  if (text) return text.kind === "dice" ? `${values[text.key]}` : `${rule.title}: ${values[text.key]}`;
  const detail = describeSetup({ ...rule, inputs: inputs.slice(0, 1) }, values);
  return detail ? `${rule.title}, ${detail.toLowerCase().replace(/^spell /, "")}` : rule.title;
}

export function saveFavourite(rule: Rule): void {
  const values = valuesFor(rule);
  const [problem] = problemsWith(rule, values);
  const existing = matchingFavourite(rule);
  const name = existing?.name ?? defaultName(rule, values);
  const order = (favouritesInOrder().at(-1)?.order ?? 0) + 1;
  if (problem) warn(problem);
  else if (existing) toast(`“${name}” is already on Play.`);
  else if (
    attempt(
      put("favourites", { id: newId(), name, rule: rule.id, values, caster: casterFor(rule)?.id, order }),
    )
  )
    toast(`Saved “${name}” to Play.`);
}
