import { evaluate, type Pool } from "../dice/expression.ts";
import { sumInWords } from "../dice/sums.ts";
import { type Random, throwPool } from "../dice/throw.ts";
import { covers, type Stretch } from "../tables/stretches.ts";
import { comparablePool, handOf } from "./alike.ts";
import { expressionFor } from "./formula.ts";
import { halt, untilHalt } from "./halt.ts";
import { startPaths } from "./paths.ts";
import type { Answer, Answers, DiceLine, Part, Prompt, Result, Throw } from "./result.ts";
import { noProgress, type Progress, type Roller } from "./roller.ts";
import type { Rule } from "./rule.ts";
import type { Creature, Kept, Scene } from "./scene.ts";
import { throwAmong, throwable } from "./throw-among.ts";

export interface Supplies {
  answers?: Answers;
  /** Asked for every answer in turn, by its name. It supplies those that `answers` lacks. */
  recorded?(name: string, what: string): Answer | undefined;
  bystanders?: Creature[];
  /** Throws the dice that are not known. Without it, the run stops and asks for them. */
  random?: Random;
}

/** What it keeps, draws and sets is empty until the roll is finished. */
export interface Run extends Pick<Progress, "drawn" | "sets" | "sources"> {
  result: Result;
  /** The answers given, and any dice newly thrown. */
  answers: Answers;
  /** Each with an id that is the same in every run that reaches its part. */
  kept: Kept[];
  /** Why it cannot be rolled. */
  fault?: string;
}

/** Dice that are only added up need no sum beside them. */
function withSum(dice: string, total: number, detail?: string): string | undefined {
  const expression = expressionFor(dice);
  const sum = expression.kind === "math" && sumInWords(dice, expression, total);
  return [sum, detail].filter(Boolean).join(", ") || undefined;
}

/** Resolves a rule as far as its answers go. */
export function run(rule: Rule, scene: Scene, { random, recorded, ...supplies }: Supplies): Run {
  const answers = { ...supplies.answers };
  const kept: Kept[] = [];
  const paths = startPaths();
  const progress = noProgress();
  const result: Result = {
    tone: "plain",
    kicker: rule.title,
    headline: "",
    lines: [],
    parts: [],
    notes: [],
    trail: [],
    offers: [],
  };
  let siblings = result.parts;
  let previous: string | undefined;

  function lookUp(name: string, what: string): [key: string, known: Answer | undefined] {
    const key = paths.keyFor(name, what);
    const known = recorded?.(name, what) ?? answers[key];
    if (known) answers[key] = known;
    return [key, known];
  }

  function ask(prompt: Prompt): never {
    result.prompt = { ...prompt, previous };
    return halt();
  }

  function obtain(
    name: string,
    dice: string,
    fresh: (random: Random) => Answer,
    allows?: (value: number) => boolean,
  ): Throw {
    const [key, known] = lookUp(name, dice);
    let answer = known && (!allows || allows(known.value)) ? known : undefined;
    answer ??= random ? fresh(random) : ask({ kind: "dice", key, name, dice, refused: known?.value });
    answers[key] = answer;
    previous = key;
    return { ...answer, key, dice };
  }

  const throwOne = (name: string, pool: Pool) => obtain(name, pool.text, (random) => throwPool(pool, random));

  function throwOnly(name: string, dice: string, only: Stretch[]): DiceLine {
    const { text, totalFor } = throwable(dice);
    const allows = (value: number) => covers(only, totalFor(value));
    const thrown = obtain(name, text, (random) => throwAmong(dice, only, random), allows);
    return { name, throws: [thrown], total: totalFor(thrown.value) };
  }

  function throwAll(name: string, dice: string): DiceLine {
    const throws: Throw[] = [];
    const total = evaluate(expressionFor(dice), (pool) => {
      const thrown = throwOne(name, pool);
      throws.push(thrown);
      return thrown.value;
    });
    return { name, throws, total };
  }

  const roller: Roller = {
    progress,
    wantsWords: true,
    path: paths.here,
    within: paths.within,
    roll(name, dice, meaning, only) {
      const line = only ? throwOnly(name, dice, only) : throwAll(name, dice);
      const total = line.total ?? 0;
      const { verdict, detail, row } = meaning?.(total) ?? {};
      // A verdict that only repeats the total is there for the odds.
      result.trail.push({
        ...line,
        detail: withSum(dice, total, detail),
        row,
        verdict: row || verdict !== `${total}` ? verdict : undefined,
      });
      return total;
    },
    hold(name, dice, needsFaces) {
      const expression = expressionFor(dice);
      const pool = needsFaces ? comparablePool(expression) : undefined;
      if (!pool) {
        const total = roller.roll(name, dice);
        return () => ({ total, alike: 0 });
      }
      const die = {
        kind: "pool",
        count: 1,
        die: pool.die,
        text: `1${/d[^<>=≥≤]*/.exec(pool.text)}`.trim(),
      } as const;
      const throws = Array.from({ length: pool.count }, () => throwOne(name, die));
      const faces = throws.map(({ value }) => value);
      const hand = handOf(expression, pool, faces);
      result.trail.push({
        name,
        throws,
        total: hand.total,
        detail: sumInWords(dice, expression, hand.total),
      });
      return () => hand;
    },
    check({ name, dice, stake, passed, failed, score, needs, test }) {
      const labelFor = (passes: boolean) => (passes ? passed : failed);
      const overruling = (key: string, passes: boolean) => ({
        verdict: labelFor(passes),
        overrule: { key, value: Number(!passes), label: labelFor(!passes) },
      });
      if (!test) {
        const [key, known] = lookUp(name, "outcome");
        const options = [true, false].map((passes) => ({ label: labelFor(passes), value: Number(passes) }));
        const passes = !!(known ?? ask({ kind: "question", key, name, stake, options, dice, needs, score }))
          .value;
        previous = key;
        result.trail.push({
          name,
          throws: [],
          detail: "your answer",
          answered: key,
          ...overruling(key, passes),
        });
        return passes;
      }
      const line = throwAll(name, dice);
      const total = line.total ?? 0;
      const [key, known] = lookUp(name, "overrule");
      const rolled = test.passes(total);
      const passes = known ? !!known.value : rolled;
      const detail = withSum(dice, total, passes === rolled ? test.needs : `${test.needs}, overruled`);
      result.trail.push({ ...line, detail, ...overruling(key, passes) });
      return passes;
    },
    choose(name, stake, labels) {
      const [key, { value } = { value: -1 }] = lookUp(name, "choice");
      const options = labels.map((label, value) => ({ label, value }));
      const verdict = labels[value] ?? ask({ kind: "question", key, name, stake, options });
      previous = key;
      result.trail.push({ name, throws: [], detail: "your choice", verdict, answered: key });
      return value;
    },
    offer(name, label) {
      const [key, known] = lookUp(name, "offer");
      if (known) previous = key;
      else result.offers.push({ key, label });
      return !!known;
    },
    bystanders() {
      result.takesBystanders = true;
      return supplies.bystanders ?? [];
    },
    part: ({ key, label }, body) =>
      paths.within(key, () => {
        const part: Part = { path: paths.here(), label, text: "", parts: [] };
        const outer = siblings;
        outer.push(part);
        siblings = part.parts;
        part.text = body();
        siblings = outer;
        const [only, another] = part.parts;
        // A line that is just a link is one part, not one inside another.
        if (only?.text === part.text && !another) part.parts = only.parts;
        if (!part.text) outer.pop();
        return part.text;
      }),
    aside: (_key, body) => body(),
    outcome() {},
    endOfOdds() {},
    say(headline, kicker = result.kicker, tone = result.tone) {
      Object.assign(result, { headline, kicker, tone });
    },
    line(text) {
      if (text) result.lines.push(text);
    },
    note(text) {
      if (!result.notes.includes(text)) result.notes.push(text);
    },
    keep(item) {
      if (progress.blanks.has(item.label)) return;
      const path = paths.here();
      kept.push({ ...item, id: path + kept.filter(({ id }) => id.replace(/\d+$/, "") === path).length });
    },
  };

  const fault = untilHalt(() => rule.resolve(roller, scene));
  const { drawn, sets } = result.prompt ? noProgress() : progress;
  return { result, answers, fault, kept: result.prompt ? [] : kept, drawn, sets, sources: progress.sources };
}
