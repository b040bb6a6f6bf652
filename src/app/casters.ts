import { MAX_INPUT } from "../engine/procedure/procedure.ts";
import { ANY_GAME, isNumberInput, type KeptKind, type NumberInput, type Rule } from "../engine/rule.ts";
import type { Creature, Values } from "../engine/scene.ts";
import { edit, put, type Refusal } from "../storage/change.ts";
import { newId } from "../storage/ids.ts";
import { recallAll } from "../storage/memory.ts";
import type { Caster } from "../storage/records.ts";
import { setSetting } from "../storage/settings.ts";
import { commit } from "../storage/sync.ts";
import { type Deletion, discard, takeItems, takeRecord } from "./deleted.ts";
import { editItem, editList } from "./lists.ts";
import { gameOf } from "./rules.ts";
import { setAt } from "./setup.ts";

const capitalised = (name: string): string => name.replace(/./u, (first) => first.toUpperCase());

function heldBy(rules: Rule[]): NumberInput[] {
  const inputs = rules.flatMap((rule) => rule.inputs.filter(isNumberInput));
  return [
    ...new Map(
      inputs.flatMap((input) => (input.score || input.countedBy ? [[input.key, input]] : [])),
    ).values(),
  ];
}

/** Those of the caster's game, then any that procedures have given them. */
export function scoreInputs(caster: Pick<Caster, "game" | "scores">): NumberInput[] {
  const ofGame = heldBy(gameOf(caster)?.rules ?? []);
  const others = Object.keys(caster.scores).filter((key) => !ofGame.some((input) => input.key === key));
  return [
    ...ofGame,
    ...others.map((key) => ({ key, label: capitalised(key), min: -MAX_INPUT, max: MAX_INPUT, typical: 0 })),
  ];
}

/** The lists of the caster's game, then one for each heading that procedures have kept something under. */
export function keptKinds(caster: Caster): KeptKind[] {
  const kinds = new Map(gameOf(caster)?.keeps.map((kind) => [kind.kind, kind]));
  for (const { kind, heading = capitalised(kind) } of caster.kept)
    if (!kinds.has(kind)) kinds.set(kind, { kind, title: heading, remove: "Remove" });
  return [...kinds.values()];
}

export const castersByName = (): Caster[] =>
  recallAll("casters").sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));

/** Any caster can use a procedure. */
export const castersFor = (game: string): Caster[] =>
  castersByName().filter((caster) => game === ANY_GAME || caster.game === game);

/** Creates a caster with any scores already on a rule's screen, and makes them the one in use. */
export function addCaster(game: string, name: string, onScreen?: { rule: Rule; values: Values }): string {
  const id = newId();
  const inputs = heldBy([...(gameOf({ game })?.rules ?? []), ...(onScreen ? [onScreen.rule] : [])]);
  const scores = inputs.flatMap(({ key, initial }) => {
    const value = onScreen?.values[key] ?? initial;
    return typeof value === "number" ? [[key, value]] : [];
  });
  const named = name.trim() || `Caster ${recallAll("casters").length + 1}`;
  commit(
    put("casters", {
      id,
      name: named,
      game,
      scores: Object.fromEntries(scores),
      kept: [],
      party: [],
      notes: "",
    }),
  );
  setSetting(`caster:${game}`, id);
  return id;
}

export const setCasterText = (id: string, field: "name" | "notes", text: string): Refusal =>
  commit(
    edit("casters", id, () => ({ [field]: text })),
    `casters/${id}/:${field}`,
  );

export const setScore = (id: string, key: string, value: number | undefined): Refusal =>
  setAt({ store: "casters", id, key }, value);

/** Their favourites and rolls keep the id, and find them again if they come back. */
export const deleteCaster = ({ id, name }: Caster): Deletion =>
  discard("caster", name, takeRecord("casters", id));

export const addMember = (casterId: string, member: Creature): Refusal =>
  commit((ledger) => editList(ledger, "party", casterId, (party) => [...party, member]));

export const editMember = (casterId: string, member: Creature): Refusal =>
  commit((ledger) => editItem(ledger, "party", casterId, member.id, () => member));

export const removeMember = (caster: Caster, { id, name }: Creature): Deletion =>
  discard("party member", `${name} (${caster.name})`, takeItems("party", caster.id, [id]));

export function summaryOf(caster: Caster): string {
  const [main] = scoreInputs(caster).filter(({ key }) => Object.hasOwn(caster.scores, key));
  const counts = keptKinds(caster).map(({ kind, title }) => {
    const count = caster.kept.filter((kept) => kept.kind === kind).length;
    return count && `${title}: ${count}`;
  });
  return [main && `${main.label} ${caster.scores[main.key]}`, ...counts].filter(Boolean).join(" · ");
}
