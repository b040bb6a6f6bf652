import { currentScene } from "../../app/setup.ts";
import { percent, share } from "../../engine/chance.ts";
import { EFFORT, type Odds, type Outcome, oddsOf } from "../../engine/odds.ts";
import type { Rule } from "../../engine/rule.ts";

/** More than this do not fit, and are a tap away. */
const MAX_CELLS = 3;

/** The top of the next roll's odds: figures for a strip, or a few words where figures would say nothing. */
export interface FirstOdds {
  aim?: string;
  brief?: string;
  possible: Outcome[];
  shown: Outcome[];
}

function inBrief(rule: Rule, possible: Outcome[], { shortfall }: Odds): string | undefined {
  const [first, second] = possible;
  if (!first) return "See the odds";
  if (rule.outcomes) return;
  if (first.isPart || (!second && !shortfall)) return "See the odds";
  if (possible.length > 2 && possible.every(({ chance }) => `${chance}` === `${first.chance}`))
    return `${possible.length} results, each ${percent(first.chance, 1)}`;
}

const known = new WeakMap<Rule, { state: string; odds: FirstOdds }>();

export function firstOdds(rule: Rule): FirstOdds {
  const scene = currentScene(rule);
  // The first outcome depends on the decks, but never on what a caster keeps.
  const state = JSON.stringify([scene.values, rule.decks?.map((id) => [...scene.drawn(id, "")])]);
  const earlier = known.get(rule);
  if (earlier?.state === state) return earlier.odds;
  const all = oddsOf(rule, scene, EFFORT.quick);
  const possible = all.outcomes.filter(({ chance }) => chance[0] > 0n);
  const likeliest = possible.toSorted((a, b) => share(b.chance) - share(a.chance)).slice(0, MAX_CELLS - 1);
  const odds = {
    aim: rule.aim?.(scene.values),
    brief: inBrief(rule, possible, all),
    possible,
    shown: possible.length <= MAX_CELLS + Number(!!rule.outcomes) ? possible : likeliest,
  };
  known.set(rule, { state, odds });
  return odds;
}
