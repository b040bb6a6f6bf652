// A rule's inputs: the screen's remembered setup, with a caster's scores and the counts on top.
import { batch } from "@preact/signals-core";
import { readParameters, withDefaults } from "../engine/inputs.ts";
import { type Input, isNumberInput, type Rule } from "../engine/rule.ts";
import { type Scene, type Values, valueAt, withValue } from "../engine/scene.ts";
import type { Get, Ledger, Refusal } from "../storage/change.ts";
import { recall } from "../storage/memory.ts";
import type { Caster } from "../storage/records.ts";
import { setSetting, setting } from "../storage/settings.ts";
import { commit } from "../storage/sync.ts";
import { library } from "./library.ts";
import { slotsOf } from "./rules.ts";

export type Value = number | string | undefined;

/** Where one input's value is kept. */
export interface Home {
  store: "casters" | "setups";
  id: string;
  key: string;
}

export function casterFor(rule: Rule): Caster | undefined {
  return rule.game ? recall("casters", setting(`caster:${rule.game}`) ?? "") : undefined;
}

export function chooseCaster({ game }: Rule, id = ""): void {
  if (game) setSetting(`caster:${game}`, id);
}

export const isCount = (input: Input): boolean => isNumberInput(input) && !!input.countedBy;

/** Whether its value comes from somewhere other than the setup that is being rolled. */
export const isHeld = (input: Input, hasCaster: boolean): boolean =>
  isNumberInput(input) && !!(input.countedBy || (hasCaster && (input.score || input.tallies)));

export function homeOf(rule: Rule, input: Input, casterId: string | undefined): Home {
  const { key } = input;
  if (casterId && isHeld(input, true)) return { store: "casters", id: casterId, key };
  return { store: "setups", id: (isNumberInput(input) && input.countedBy) || rule.id, key };
}

export function readValue(get: Get, { store, id, key }: Home): Value {
  return valueAt((store === "casters" ? get(store, id)?.scores : get(store, id)?.values) ?? {}, key);
}

export function writeValue({ get, put }: Ledger, { store, id, key }: Home, value: Value): void {
  const caster = store === "casters" ? get(store, id) : undefined;
  if (caster) put("casters", { ...caster, scores: withValue(caster.scores, key, value as number) });
  if (store === "casters") return;
  const values = get(store, id)?.values ?? {};
  put(store, {
    id,
    values: value === undefined ? withValue(values, key, value) : { ...values, [key]: value },
  });
}

/** A setup with the present scores and counts in place of its own, for the inputs that pass the test. */
export function withPresent(
  get: Get,
  rule: Rule,
  setup: Values | undefined,
  casterId: string | undefined,
  follows: (input: Input) => boolean = () => true,
): Values {
  const caster = casterId ? get("casters", casterId) : undefined;
  let values = setup ?? {};
  for (const input of rule.inputs.filter(isNumberInput)) {
    if (!isHeld(input, !!caster) || !follows(input)) continue;
    const value =
      caster && input.tallies
        ? caster.kept.filter(({ kind }) => kind === input.tallies).length
        : readValue(get, homeOf(rule, input, caster?.id));
    values = withValue(values, input.key, value);
  }
  return withDefaults(rule, values);
}

export const valuesFor = (rule: Rule): Values =>
  withPresent(recall, rule, recall("setups", rule.id)?.values, casterFor(rule)?.id);

/** What the next roll on a rule's screen would know. */
export function currentScene(rule: Rule): Scene {
  const decks = new Map<string, Set<string>>();
  function drawn(table: string): Set<string> {
    const rows = decks.get(table) ?? new Set(recall("decks", table)?.drawn.map(({ id }) => id));
    decks.set(table, rows);
    return rows;
  }
  const kept = casterFor(rule)?.kept ?? [];
  return { values: valuesFor(rule), kept, library: library.value, slots: slotsOf(rule), drawn };
}

export const setAt = (home: Home, value: Value): Refusal =>
  commit((ledger) => writeValue(ledger, home, value), `${home.store}/${home.id}/${home.key}`);

export function setValue(rule: Rule, key: string, value: Value): Refusal {
  const input = rule.inputs.find((candidate) => candidate.key === key);
  // Empty notation is kept while it is being typed; for other inputs, empty means unknown.
  const given = value === "" && input?.kind !== "dice" ? undefined : value;
  return input && setAt(homeOf(rule, input, casterFor(rule)?.id), given);
}

/** Makes these values and this caster the screen's setup. Counts go on as they were. */
export function adoptSetup(rule: Rule, values: Values, casterId?: string): void {
  batch(() => {
    chooseCaster(rule, casterId);
    commit((ledger) => {
      for (const input of rule.inputs.filter((input) => !isCount(input)))
        writeValue(ledger, homeOf(rule, input, undefined), valueAt(values, input.key));
    });
  });
}

/** A link with inputs means exactly those inputs, so it sets the caster aside. Gives what was wrong with it. */
export function followLink(rule: Rule, parameters: [string, string][]): string[] {
  const inputs = parameters.filter(([key]) => key !== "dice");
  const { values, problems } = readParameters(rule, inputs);
  if (inputs.length) {
    adoptSetup(rule, values);
    // A count with a start of its own is the story so far, which a link that leaves it out must not wipe.
    const counts = rule.inputs.filter(
      (input) => isCount(input) && (input.initial === undefined || Object.hasOwn(values, input.key)),
    );
    for (const { key } of counts) setValue(rule, key, valueAt(values, key));
  }
  const dice = parameters.find(([key]) => key === "dice")?.[1];
  if (dice === "own") setSetting("ownDice", true);
  else if (dice !== undefined) problems.push("“dice” can only be “own”");
  return problems;
}
