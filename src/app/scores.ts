// A score that the player gives when the card asks about a check.
import { isNumberInput, type NumberInput } from "../engine/rule.ts";
import { valueAt } from "../engine/scene.ts";
import { edit, type Refusal } from "../storage/change.ts";
import { recall } from "../storage/memory.ts";
import type { Entry } from "../storage/records.ts";
import { commit } from "../storage/sync.ts";
import { rollCheck } from "./revising.ts";
import { findRule } from "./rules.ts";
import { type Home, homeOf, readValue, setAt } from "./setup.ts";

export interface AskedScore {
  input: NumberInput;
  home: Home;
  /** Its value, if the player has entered one since the question came up. */
  known?: number;
}

export function scoreAskedBy(entry: Entry): AskedScore | undefined {
  const { prompt } = entry.result;
  const rule = prompt?.kind === "question" ? findRule(entry.rule) : undefined;
  const input = rule?.inputs
    .filter(isNumberInput)
    .find(({ key }) => prompt?.kind === "question" && key === prompt.score);
  if (!rule || !input) return;
  const home = homeOf(rule, input, entry.caster?.id);
  const known = readValue(recall, home);
  return { input, home, known: typeof known === "number" ? known : undefined };
}

/** Rolls the check, and keeps the score where the next such roll will find it. */
export async function rollWithScore(
  entry: Entry,
  { input, home }: AskedScore,
  value: number,
): Promise<Refusal> {
  const refusal = await rollCheck(entry, input.key, value);
  if (refusal) return refusal;
  if (home.store === "casters" || !entry.isFromSaved) return setAt(home, value);
  const favourite = recall("favourites", entry.favourite?.id ?? "");
  if (favourite && valueAt(favourite.values, input.key) === undefined)
    return commit(
      edit("favourites", favourite.id, ({ values }) => ({ values: { ...values, [input.key]: value } })),
    );
}
