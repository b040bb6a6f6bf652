import { ALWAYS, both, type Chance, either, NEVER } from "./chance.ts";
import { type Finding, type Position, probe, TOO_MANY_WAYS } from "./probe.ts";
import type { Tone } from "./roller.ts";
import type { Rule } from "./rule.ts";
import type { Scene } from "./scene.ts";

/** Every chance is a share of the whole roll. */
export interface Outcome {
  label: string;
  tone: Tone;
  chance: Chance;
  /** It heads the outcomes of one part. The parts beside it happen as well, not instead. */
  isPart: boolean;
  /** Cheap, unlike `breakdown`. */
  hasBreakdown(): boolean;
  breakdown(): Odds;
}

export interface Odds {
  outcomes: Outcome[];
  /** Why the list is not the whole. If it ran out of effort there is no list, since each figure would be too low. */
  shortfall?: { reason: string; chance?: Chance };
}

/** How many steps of a rule may be run for one list: a frame's worth on a phone, or several. */
export const EFFORT = { quick: 4000, full: 60_000 };
const GLANCE = 2000;

type World = Position & { chance: Chance };

interface Group {
  label: string;
  tone: Tone;
  isPart: boolean;
  /** Whether the part comes at all is worth a line. */
  isInAside?: boolean;
  worlds: World[];
}

const chanceOfAll = (worlds: World[]): Chance =>
  worlds.reduce((sum, { chance }) => either(sum, chance), NEVER);

function forksOf(world: World, { key, branches }: Finding & { kind: "fork" }): World[] {
  return branches.map((branch) => ({
    ...world,
    fallen: new Map(world.fallen).set(key, branch),
    chance: both(world.chance, branch.chance),
  }));
}

/** Exact odds, found by running the rule down every branch. Each level is worked out when it is asked for. */
export function oddsOf(rule: Rule, scene: Scene, allowance: number = EFFORT.full): Odds {
  /** Whether anything lies below. Where a glance cannot tell, something may. */
  function leadsOn(worlds: World[], effort = { left: GLANCE }): boolean {
    return worlds.some((world) => {
      const finding = probe(rule, scene, world, effort);
      if (effort.left < 0) return true;
      if (finding.kind === "fork") return leadsOn(forksOf(world, finding), effort);
      if (finding.kind !== "end") return true;
      return finding.parts.some(
        ({ path, label }) => !label || leadsOn([{ ...world, focus: path, depth: 0 }], effort),
      );
    });
  }

  function toOutcome({ label, tone, isPart, worlds }: Group): Outcome {
    let breakdown: Odds | undefined;
    return {
      label,
      tone,
      isPart,
      chance: chanceOfAll(worlds),
      hasBreakdown: () => leadsOn(worlds),
      breakdown() {
        breakdown ??= levelBelow(worlds);
        return breakdown;
      },
    };
  }

  function levelBelow(start: World[], listed: [string, Tone][] = []): Odds {
    const groups = new Map<string, Group>(
      listed.map(([label, tone]) => [label, { label, tone, isPart: false, worlds: [] }]),
    );
    function add(key: string, heading: Omit<Group, "worlds">, world: World): void {
      const group = groups.get(key) ?? { ...heading, worlds: [] };
      group.isInAside ||= heading.isInAside;
      group.worlds.push(world);
      groups.set(key, group);
    }
    const effort = { left: allowance };
    const unknown: World[] = [];
    let reason = "";
    /** Asides happen as well as each other, so what they leave open cannot be added up. */
    const openIn = new Set<string>();

    function explore(world: World, aside = ""): void {
      if (effort.left < 0) return;
      const finding = probe(rule, scene, world, effort);
      if (finding.kind === "fork") for (const fork of forksOf(world, finding)) explore(fork, aside);
      if (finding.kind === "outcome")
        add(finding.label, { ...finding, isPart: false }, { ...world, depth: world.depth + 1 });
      if (finding.kind === "unknown") {
        unknown.push(world);
        openIn.add(aside);
        reason ||= finding.reason;
      }
      if (finding.kind !== "end") return;
      const seen = new Map<string, number>();
      for (const { path, label, from = aside } of finding.parts) {
        const inner = { ...world, focus: path, depth: 0 };
        if (label === undefined) explore({ ...inner, asides: [...world.asides, path] }, path);
        else {
          const name = `${from}\n${label}`;
          seen.set(name, (seen.get(name) ?? 0) + 1);
          add(
            `${name}\n${seen.get(name)}`,
            { label, tone: "plain", isPart: true, isInAside: !!aside },
            inner,
          );
        }
      }
    }

    for (const world of start) explore(world);
    if (effort.left < 0) return { outcomes: [], shortfall: { reason: TOO_MANY_WAYS } };
    const outcomes = [...groups.values()].flatMap((group) => {
      const outcome = toOutcome(group);
      return !group.isPart || group.isInAside || outcome.hasBreakdown() ? outcome : [];
    });
    const [only, another] = outcomes;
    if (unknown.length)
      return { outcomes, shortfall: { reason, chance: openIn.size > 1 ? undefined : chanceOfAll(unknown) } };
    // A lone part that always comes needs no heading.
    return only?.isPart && !another && `${only.chance}` === `${chanceOfAll(start)}`
      ? only.breakdown()
      : { outcomes };
  }

  return levelBelow([{ fallen: new Map(), focus: "", depth: 0, asides: [], chance: ALWAYS }], rule.outcomes);
}
