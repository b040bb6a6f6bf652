import type { Game } from "../../engine/game.ts";
import { isNumberInput, type NumberInput } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { games } from "../../rules/games.ts";
import { edit, put } from "../../storage/change.ts";
import { newId } from "../../storage/ids.ts";
import { recallAll } from "../../storage/memory.ts";
import type { Caster } from "../../storage/records.ts";
import { setSetting } from "../../storage/settings.ts";
import { commit } from "../../storage/sync.ts";

export const gameFor = (caster: Caster): Game | undefined => games.find(({ id }) => id === caster.game);

export function scoreInputs(game: Game | undefined): NumberInput[] {
  const inputs =
    game?.rules.flatMap((rule) => rule.inputs.filter(isNumberInput)).filter(({ score }) => score) ?? [];
  return [...new Map(inputs.map((input) => [input.key, input])).values()];
}

export const castersByName = (): Caster[] =>
  recallAll("casters").sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));

/** Creates a caster with any scores already on screen, and makes them the one in use. */
export function addCaster(game: Game, name: string, values: Values = {}): string {
  const id = newId();
  const scores = Object.fromEntries(
    scoreInputs(game).flatMap(({ key, initial }) => {
      const value = values[key] ?? initial;
      return value === undefined ? [] : [[key, Number(value)]];
    }),
  );
  const fallback = `Caster ${recallAll("casters").length + 1}`;
  commit(
    put("casters", {
      id,
      name: name.trim() || fallback,
      game: game.id,
      scores,
      marks: [],
      party: [],
      notes: "",
    }),
  );
  setSetting(`caster:${game.id}`, id);
  return id;
}

export function editCaster(id: string, changes: (caster: Caster) => Partial<Caster>): void {
  commit(edit("casters", id, changes));
}

export function summaryOf(caster: Caster): string {
  const game = gameFor(caster);
  const [main] = scoreInputs(game).filter(({ key }) => key in caster.scores);
  const counts = game?.markKinds.map(({ kind, title }) => {
    const count = caster.marks.filter((mark) => mark.kind === kind).length;
    return count && `${title}: ${count}`;
  });
  return [main && `${main.label} ${caster.scores[main.key]}`, ...(counts ?? [])].filter(Boolean).join(" · ");
}
