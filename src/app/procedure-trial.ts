// A roll that is only for show: it goes in no History, and changes no caster, count or deck.
import { withDefaults } from "../engine/inputs.ts";
import type { Answers } from "../engine/result.ts";
import { isNumberInput, type Rule } from "../engine/rule.ts";
import { type Run, run } from "../engine/run.ts";
import type { Scene, Values } from "../engine/scene.ts";
import { secureRandom } from "../storage/ids.ts";
import { library } from "./library.ts";

/** A score that is not given stands at its middle, so that nothing has to be asked. */
export function trialScene(rule: Rule, given: Values): Scene {
  const typical = rule.inputs.flatMap((input) =>
    isNumberInput(input) && input.typical !== undefined ? [[input.key, input.typical]] : [],
  );
  const values = withDefaults(rule, { ...Object.fromEntries(typical), ...given });
  return { values, kept: [], library: library.value, slots: {}, drawn: () => new Set() };
}

/** With the answers of the trial before, an edit changes only what it touches. */
export const tryOut = (rule: Rule, scene: Scene, answers?: Answers): Run =>
  run(rule, scene, { answers, random: secureRandom });
