import { printed, signed } from "../../dice/wording.ts";
import type { NumberInput, Rule } from "../../engine/rule.ts";
import type { Values } from "../../engine/scene.ts";
import { required } from "../../engine/scene.ts";
import { mishap } from "./mishaps.ts";

export const RANK: NumberInput = { key: "rank", label: "Spell rank", min: 1, max: 9, initial: 1 };
export const SAVE: NumberInput = {
  key: "save",
  label: "Save",
  hint: "The d20 target. Spells is a good fit.",
  min: 1,
  max: 30,
  typical: 14,
  score: true,
  tucked: true,
};

export function targetOf(values: Values): number {
  return (
    10 + required(values, "rank") - Math.floor(required(values, "level") / 2) + required(values, "bound")
  );
}

export const bind: Rule = {
  id: "bind",
  title: "Spell binding",
  game: "binding",
  blurb: "ACKS",
  emblem: "M12 2A10 10 0 1 0 12.01 2L18 20 2.5 9H21.5L6 20Z",
  inputs: [
    { key: "level", label: "Level", min: 0, max: 36, initial: 1, score: true },
    { key: "int", label: "Int modifier", min: -5, max: 5, initial: 0, score: true },
    RANK,
    {
      key: "bound",
      label: "Bound",
      hint: "not daily spells",
      min: 0,
      max: 20,
      initial: 0,
      tallies: "bound",
      quiet: true,
    },
    SAVE,
    {
      kind: "text",
      key: "spell",
      label: "Spell",
      hint: "Its name",
      tucked: true,
    },
  ],
  aim: (values) => `Need ${printed(targetOf(values))}+`,
  outcomes: [
    ["Bound", "good"],
    ["Nothing", "plain"],
    ["Mishap", "bad"],
  ],
  resolve(roller, scene) {
    const { values } = scene;
    const target = targetOf(values);
    const modifier = required(values, "int");
    const makes = (natural: number) => natural > 2 && natural + modifier >= target;
    function attempt(name: string, success: string): boolean {
      const natural = roller.roll(name, "2d6", (total) => {
        const sum = modifier
          ? `${total} ${signed(modifier).replace(/./, "$& ")} = ${printed(total + modifier)}`
          : total;
        return {
          verdict: makes(total) ? success : "Failed",
          detail: total === 2 ? "natural 2" : `${sum}, needs ${printed(target)}`,
        };
      });
      if (natural === 2 && natural + modifier >= target && success !== "Bound") {
        roller.note("Ruling: a natural 2 fails the second throw too.");
      }
      return makes(natural);
    }

    if (attempt("Binding", "Bound")) {
      const rank = `rank ${values.rank}`;
      roller.outcome("Bound", "good");
      roller.say(values.spell ? `${values.spell} is bound` : "The spell is bound", "Success", "good");
      roller.line(`You hold this ${rank} spell in your mind until you cast it.`);
      roller.keep({ kind: "bound", label: values.spell ? `${values.spell} (${rank})` : `A ${rank} spell` });
      Object.assign(roller.progress.sets, { bound: required(values, "bound") + 1, spell: "" });
    } else if (attempt("Second throw", "Safe")) {
      roller.outcome("Nothing");
      roller.say("Not bound, no mishap", "Nothing happens");
      roller.line("The spell slips away and leaves you unharmed.");
    } else {
      roller.outcome("Mishap", "bad");
      mishap(roller, scene);
    }
  },
};
