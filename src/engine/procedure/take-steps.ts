import { variableKey } from "../../dice/variables.ts";
import { onOneLine, plainText, splitName, type Text } from "../../tables/text.ts";
import { asNumber, filledOrStop, throwsDice, totalOf } from "../formula.ts";
import { Unrollable } from "../halt.ts";
import { blank, type Hand, type Roller } from "../roller.ts";
import type { Scene } from "../scene.ts";
import { isMet } from "./conditions.ts";
import { mistakesIn } from "./mistakes.ts";
import { endOfBlock, endOfBranches, isBranch, MAX_INPUT, type Procedure, type Step } from "./procedure.ts";

const NOTHING = "Nothing";

/** What a procedure came to. */
export interface Said {
  /** The last Say. */
  headline?: string;
  parts: { label: string; text: string }[];
}

/** Turns a step's text into final words. `name` is what its dice are called. */
type Fill = (scene: Scene, words: Text, name: string) => string;

export const headlineOf = ({ headline, parts }: Said): string => headline ?? parts[0]?.text ?? NOTHING;

/** All of it as one text, for a link: the headline, then the other parts. */
export function inWords(said: Said): string {
  const rest = said.parts.slice(said.headline === undefined ? 1 : 0);
  return [headlineOf(said), rest.map(({ label, text }) => `${label}: ${onOneLine(text)}`).join(" · ")]
    .filter(Boolean)
    .join("\n");
}

type PartStep = Step & { kind: "keep" | "part" };

const isPart = (step: Step): step is PartStep => step.kind === "keep" || step.kind === "part";

/** It adds a part or decides on one, so no later step depends on it. */
const onlyAdds = (step: Step): boolean => isBranch(step) || isPart(step);

const opensBranches = ({ kind }: Step): boolean => kind === "if" || kind === "check";

const checked = new WeakSet<Step[]>();

function stopAtMistakes({ name, steps }: Procedure): void {
  const [mistake] = checked.has(steps) ? [] : mistakesIn(steps);
  if (mistake)
    throw new Unrollable(`“${name}” has a mistake at step ${mistake.place + 1}. ${mistake.problem}`);
  checked.add(steps);
}

export function takeSteps(roller: Roller, outer: Scene, procedure: Procedure, fill: Fill): Said {
  stopAtMistakes(procedure);
  roller.progress.sources.set(procedure, []);
  const { steps } = procedure;
  const totals = new Map(outer.totals);
  const scene = { ...outer, totals };
  const said: Said = { parts: [] };
  /** The headline as written, which is how the odds know it. */
  let outcome: string | undefined;
  /** From this place on, a part leads only because one above did not come, and its odds must say so. */
  let pastMissedPart = steps.length;

  function hold(name: string, formula: string): () => Hand {
    const dice = filledOrStop(roller, scene, formula);
    if (!throwsDice(dice)) return () => ({ total: totalOf(roller, name, dice), alike: 0 });
    const conditions = steps.flatMap((step) => ("condition" in step ? step.condition : []));
    const needsFaces = conditions.some(
      (test) => test.kind === "alike" && variableKey(test.name) === variableKey(name),
    );
    return roller.hold(name, dice, needsFaces);
  }

  function takePart(step: PartStep, place: number): void {
    const { id, label, words } = step;
    const text = roller.part({ key: id, label }, () => {
      const filled = fill(scene, words, label);
      const [name, detail] = splitName(filled);
      if (step.kind === "keep")
        roller.keep({ kind: variableKey(label), heading: label, label: name, detail });
      return filled;
    });
    said.parts.push({ label, text });
    const isUnique = () => !steps.some((other) => other !== step && isPart(other) && other.label === label);
    outcome ??= place >= pastMissedPart && isUnique() ? `${label} first` : label;
  }

  function take(step: Step): void {
    if (step.kind === "roll") totals.set(variableKey(step.name), hold(step.name, step.formula));
    if (step.kind === "set") {
      const value = totalOf(roller, step.name, filledOrStop(roller, scene, step.formula), asNumber);
      roller.progress.sets[variableKey(step.name)] = Math.max(-MAX_INPUT, Math.min(MAX_INPUT, value));
    }
    if (step.kind === "say") {
      said.headline = fill(scene, step.words, procedure.name);
      outcome = plainText(step.words);
    }
  }

  const enters = (step: Step): boolean =>
    !("condition" in step) ||
    isMet(roller, scene, step.condition, step.kind === "check" ? step.name : undefined);

  /** For each depth, whether a branch of the present If has been taken. */
  const isDecided: boolean[] = [];
  const lastSay = steps.findLastIndex(({ kind }) => kind === "say");
  let isAnnounced = false;

  /** Gives the place after a branch that is not taken. */
  function passOver(place: number): number {
    const end = endOfBlock(steps, place);
    if (outcome === undefined && steps.slice(place, end).some(isPart))
      pastMissedPart = Math.min(pastMissedPart, endOfBranches(steps, place));
    return end;
  }

  /** An aside starts at the If that opened it. */
  function takeFrom(first: number, end: number, isAside = false): void {
    for (let place = first; place < end; place++) {
      const step = steps[place] as Step;
      if (step.kind === "stop") return;
      // Once the headline is settled, its odds need not follow the dice that come after.
      if (outcome !== undefined && place > lastSay && !isAnnounced) {
        isAnnounced = true;
        roller.outcome(outcome);
      }
      const after = opensBranches(step) && !(isAside && place === first) ? endOfBranches(steps, place) : 0;
      if (after && steps.slice(place, after).every(onlyAdds)) {
        roller.aside(step.id, () => takeFrom(place, after, true), outcome === undefined);
        place = after - 1;
      } else if (isPart(step)) takePart(step, place);
      else if (!isBranch(step)) roller.within(step.id, () => take(step));
      else {
        if (opensBranches(step)) isDecided[step.depth] = false;
        if (!isDecided[step.depth] && roller.within(step.id, () => enters(step)))
          isDecided[step.depth] = true;
        else place = passOver(place) - 1;
      }
    }
  }

  takeFrom(0, steps.length);
  if (!isAnnounced) roller.outcome(outcome ?? blank(roller, NOTHING));
  return said;
}
