import { problemIn } from "../engine/inputs.ts";
import type { Rule } from "../engine/rule.ts";
import type { Values } from "../engine/scene.ts";
import { type Refusal, remove, together } from "../storage/change.ts";
import { newEntryId } from "../storage/ids.ts";
import { recall } from "../storage/memory.ts";
import type { Caster, Entry, Favourite } from "../storage/records.ts";
import { setting } from "../storage/settings.ts";
import { commit } from "../storage/sync.ts";
import { BOARD, entryOn, putOnCard } from "./card.ts";
import { needRule, whenReady } from "./preparing.ts";
import { findRule } from "./rules.ts";
import { type Pending, RULE_GONE, settle } from "./settle.ts";
import { casterFor, valuesFor } from "./setup.ts";

/** A rule with its inputs, as a favourite or an earlier roll holds them. */
export interface SavedSetup {
  rule: string;
  values: Values;
  caster?: string;
  favourite?: Entry["favourite"];
}

function start(place: string, rule: Rule, values: Values, caster?: Caster, more?: Partial<Pending>): Refusal {
  const time = Date.now();
  const pending: Pending = {
    id: newEntryId(time),
    time,
    rule: rule.id,
    title: rule.title,
    setup: "",
    values,
    caster: caster && { id: caster.id, name: caster.name },
    ownDice: setting("ownDice"),
    answers: {},
    kept: [],
    ...more,
  };
  const previous = entryOn(place);
  // A roll that never got a die is not worth a line in History.
  const isIdle =
    previous?.result.prompt?.kind === "dice" && !Object.keys(previous.answers).length && !previous.note;
  const changes = [...(isIdle ? [remove("history", previous.id)] : []), settle(pending.id, () => pending)];
  const refusal = problemIn(rule, values) ?? commit(together(changes));
  if (!refusal) putOnCard(place, pending.id);
  return refusal;
}

/** Rolls a rule as its screen is set up. */
export function roll(ruleId: string): Promise<Refusal> {
  return whenReady(needRule(ruleId), () => {
    const rule = findRule(ruleId);
    return rule ? start(rule.id, rule, valuesFor(rule), casterFor(rule)) : RULE_GONE;
  });
}

/** Rolls on the board, and leaves the rule's own screen as it was. */
export function rollSaved({ rule: ruleId, values, caster = "", favourite }: SavedSetup): Promise<Refusal> {
  return whenReady(needRule(ruleId, caster), () => {
    const rule = findRule(ruleId);
    if (!rule) return RULE_GONE;
    return start(BOARD, rule, values, rule.game ? recall("casters", caster) : undefined, {
      favourite,
      isFromSaved: true,
    });
  });
}

export const setupSavedAs = ({ id, name, rule, values, caster }: Favourite): SavedSetup => ({
  rule,
  values,
  caster,
  favourite: { id, name },
});

export const setupIn = ({ rule, values, caster, favourite }: Entry): SavedSetup => ({
  rule,
  values,
  caster: caster?.id,
  favourite,
});
