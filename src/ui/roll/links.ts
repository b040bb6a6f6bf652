// A link's parameters set up its screen once, and are dropped when the player moves on from them.
import { effect, signal, untracked } from "@preact/signals";
import { putOnCard } from "../../app/card.ts";
import { needRule } from "../../app/preparing.ts";
import { roll } from "../../app/rolling.ts";
import { findRule, isRuleId, rollableIn } from "../../app/rules.ts";
import { followLink, setValue, type Value } from "../../app/setup.ts";
import type { Rule } from "../../engine/rule.ts";
import { feelRoll } from "../card/feel-roll.ts";
import { dropParameters, type Route, route } from "../shell/router.ts";
import { attempt } from "../shell/toast.tsx";

/** What was wrong with the link that opened this screen. */
export const linkProblems = signal<string[]>([]);

export function followLinks(): void {
  let followed: Route | undefined;
  effect(() => {
    const { path, parameters } = route.value;
    // A table's inputs are known only once all that it links to has loaded.
    if (followed === route.value || !isRuleId(path) || (rollableIn(path) && needRule(path)())) return;
    const rule = findRule(path);
    if (!rule) return;
    followed = route.value;
    untracked(() => {
      if (`${parameters}`) putOnCard(rule.id, "");
      linkProblems.value = followLink(rule, [...parameters]);
    });
  });
}

export function changeValue(rule: Rule, key: string, value: Value): void {
  dropParameters();
  attempt(setValue(rule, key, value));
}

export function rollOnScreen(ruleId: string): void {
  dropParameters();
  if (linkProblems.peek().length) linkProblems.value = [];
  feelRoll(roll(ruleId));
}
