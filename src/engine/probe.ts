import { anyTotalOf, type Branch, branchesOf, handBranchesOf } from "./branches.ts";
import { asNumber } from "./formula.ts";
import { halt, untilHalt } from "./halt.ts";
import { isWithin, startPaths } from "./paths.ts";
import { type Hand, noProgress, type Roller, type Tone } from "./roller.ts";
import type { Rule } from "./rule.ts";
import type { Scene } from "./scene.ts";

/** A place in the tree of all that can happen. */
export interface Position {
  /** How the dice so far have fallen, by key. */
  fallen: ReadonlyMap<string, Hand>;
  /** The path of the part whose outcomes are wanted, and how many of them are already known. */
  focus: string;
  depth: number;
  /** The paths of the asides that lead to the focus. */
  asides: string[];
}

/** A part that was passed over or, with no label, an aside. */
interface Passed {
  path: string;
  label?: string;
  /** The path of the aside that it came in, where that was not passed over. */
  from?: string;
}

/** What comes next from a position. */
export type Finding =
  | { kind: "fork"; key: string; branches: Branch[] }
  | { kind: "outcome"; label: string; tone: Tone }
  | { kind: "end"; parts: Passed[] }
  | { kind: "unknown"; reason: string };

export const TOO_MANY_WAYS = "There are too many ways for the dice to fall.";

/**
 * Runs a rule from a position to the next thing that the odds need to know. A part has its own dice, so it
 * is passed over and worked out by itself, unless it can change what another part does.
 */
export function probe(rule: Rule, scene: Scene, position: Position, effort: { left: number }): Finding {
  const { fallen, focus, depth, asides } = position;
  const paths = startPaths();
  const parts: Passed[] = [];
  let finding: Finding = { kind: "end", parts };
  let isInFocus = !focus;
  let outcomes = 0;
  /** What is left in a deck matters only to the parts that come after, and not to whether an aside comes. */
  const mayDeplete = () =>
    rule.decks?.length &&
    !isInFocus &&
    !(asides.includes(focus) && focus.replace(/[^/]*\/$/, "") === paths.here());

  function stop(found: Finding): never {
    finding = found;
    return halt();
  }

  function fall(key: string, branches: () => Branch[] | undefined): Hand {
    effort.left--;
    const known = fallen.get(key);
    if (known) return known;
    const found = branches();
    return stop(found ? { kind: "fork", key, branches: found } : { kind: "unknown", reason: TOO_MANY_WAYS });
  }

  function outOfFocus(body: () => string): void {
    const wasInFocus = isInFocus;
    isInFocus = false;
    body();
    isInFocus = wasInFocus;
  }

  function finishWith(body: () => unknown): never {
    isInFocus = true;
    body();
    return halt();
  }

  const ask = (name: string): never =>
    stop({ kind: "unknown", reason: `The odds depend on an answer: ${name}.` });
  const ignore = () => {};
  const roller: Roller = {
    progress: noProgress(),
    wantsWords: false,
    path: paths.here,
    within(key, body) {
      effort.left--;
      return paths.within(key, body);
    },
    roll: (name, dice, meaning, only) =>
      meaning
        ? fall(paths.keyFor(name, dice), () => branchesOf(dice, meaning, effort.left, only)).total
        : anyTotalOf(dice),
    hold(name, dice, needsFaces) {
      const key = paths.keyFor(name, dice);
      return () =>
        fall(key, () =>
          needsFaces ? handBranchesOf(dice, effort.left) : branchesOf(dice, asNumber, effort.left),
        );
    },
    check: ({ name, dice, test }) =>
      test
        ? test.passes(roller.roll(name, dice, (total) => ({ verdict: `${test.passes(total)}` })))
        : ask(name),
    choose: ask,
    part({ key, label, isLead }, body) {
      const matters = rule.hasPartsThatCount || mayDeplete();
      return roller.within(key, () => {
        const path = paths.here();
        if (path === focus) finishWith(body);
        if (isWithin(focus, path) || (isInFocus && isLead)) return body();
        if (isInFocus) parts.push({ path, label });
        if (matters) outOfFocus(body);
        return "";
      });
    },
    aside(key, body, mayLead) {
      const path = `${paths.here()}${key}/`;
      if (path === focus) finishWith(body);
      if (mayLead || asides.includes(path) || rule.hasPartsThatCount || mayDeplete()) {
        const first = parts.length;
        body();
        for (const part of parts.slice(first)) part.from ??= path;
      } else if (isInFocus) parts.push({ path });
    },
    outcome(label, tone = "plain") {
      if (isInFocus && outcomes++ === depth) stop({ kind: "outcome", label, tone });
    },
    endOfOdds() {
      if (isInFocus) halt();
    },
    offer: () => false,
    bystanders: () => [],
    say: ignore,
    line: ignore,
    note: ignore,
    keep: ignore,
  };
  const fault = untilHalt(() => rule.resolve(roller, scene));
  effort.left--;
  return fault ? { kind: "unknown", reason: fault } : finding;
}
