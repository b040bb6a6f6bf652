import { variableKey, variablesIn } from "../dice/variables.ts";
import { linkedFrom, textsOf } from "./linked.ts";
import { MAX_INPUT, type Step } from "./procedure/procedure.ts";
import { ANY_GAME, type Input, isNumberInput, type KeptKind, type NumberInput, type Rule } from "./rule.ts";
import { isTable, type Library, type Rollable } from "./scene.ts";

type Needs = Pick<Rule, "inputs" | "game" | "decks" | "keeps" | "hasPartsThatCount">;

const naming = (name: string) => ({
  key: variableKey(name),
  label: name.replace(/./u, (first) => first.toUpperCase()),
});

function inputOf(step: Step, procedureId: string): Input | undefined {
  if (step.kind === "choice")
    return { ...naming(step.name), kind: "choice", options: step.options, initial: `${step.options[0]}` };
  if (step.kind === "count") {
    const countedBy = `procedure/${procedureId}`;
    return { ...naming(step.name), min: -MAX_INPUT, max: MAX_INPUT, initial: step.start, countedBy };
  }
  if (step.kind !== "ask" && step.kind !== "score") return;
  const { min, max } = step;
  const range = { ...naming(step.name), min, max };
  return step.kind === "ask"
    ? { ...range, initial: step.start ?? Math.max(min, Math.min(max, 0)) }
    : { ...range, typical: Math.round((min + max) / 2), score: true };
}

/** A stepper for each number that a text uses. One that is only ever added to a linked roll starts at 0. */
function variablesOf(rollable: Rollable): NumberInput[] {
  const amounts = new Set(isTable(rollable) ? [rollable.die] : []);
  const modifiers = new Set<string>();
  for (const { pieces } of textsOf(rollable)) {
    for (const piece of pieces ?? []) {
      if (typeof piece === "string") continue;
      if (piece.kind === "dice") amounts.add(piece.formula);
      else {
        amounts.add(`${piece.times} ${piece.at}`);
        modifiers.add(`${piece.modifier}`);
      }
    }
  }
  return [amounts, modifiers].flatMap((formulas) =>
    variablesIn([...formulas].join()).map((key) => ({
      ...naming(key),
      min: -99,
      max: 99,
      initial: Number(formulas === amounts),
    })),
  );
}

/** What rolling a table or a procedure calls for, with everything that it can lead to. */
export function survey(start: Rollable, library: Library, standard: Input[] = []): Needs {
  const { reached, choices } = linkedFrom([start], library);
  const steps = reached.flatMap((item) =>
    isTable(item) ? [] : item.steps.map((step) => ({ step, id: item.id })),
  );
  const rolled = steps.flatMap(({ step }) => (step.kind === "roll" ? variableKey(step.name) : []));
  const asked = steps.flatMap(({ step, id }) => inputOf(step, id) ?? []);
  const chosen = [...choices].map(
    ([key, options]): Input => ({ ...naming(key), kind: "choice", options, initial: `${options[0]}` }),
  );
  const implied = [...chosen, ...reached.flatMap(variablesOf)].filter(({ key }) => !rolled.includes(key));

  // The first of a name stands, so a procedure that is rolled from another takes the outer one's input.
  const inputs = new Map<string, Input>();
  for (const input of [...asked, ...implied])
    if (![...inputs.keys(), ...standard.map(({ key }) => key)].includes(input.key))
      inputs.set(input.key, input);

  const keeps = new Map<string, KeptKind>();
  for (const { step } of steps) {
    if (step.kind === "keep")
      keeps.set(variableKey(step.label), {
        kind: variableKey(step.label),
        title: step.label,
        remove: "Remove",
      });
  }
  const takesCaster =
    keeps.size > 0 || asked.some((input) => isNumberInput(input) && (input.score || input.countedBy));
  return {
    inputs: [...inputs.values(), ...standard],
    game: takesCaster ? ANY_GAME : undefined,
    decks: reached.flatMap((item) => (isTable(item) && item.noRepeats ? item.id : [])),
    keeps: [...keeps.values()],
    hasPartsThatCount: steps.some(({ step, id }) => step.kind === "set" && id !== start.id),
  };
}
