import { boundsOf, type Comparison, type Die, type Expression, type Pool, poolsOf } from "./expression.ts";

const MAX_DICE = 1000;
export const MAX_SIDES = 1_000_000;
const MAX_LENGTH = 200;
const COMPARISON = /^(?:[<>]=?|[=≥≤])/;

/** Notation that cannot be rolled. `position` counts characters from 0. */
export class NotationError extends Error {
  position: number;
  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}

/** Reads notation such as `4d6kh3 + 2`, or throws a NotationError. */
export function parseDice(source: string): Expression {
  if (source.length > MAX_LENGTH) throw new NotationError(`Use at most ${MAX_LENGTH} characters`, MAX_LENGTH);
  // One character for one, so that positions stay true.
  const text = source
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[×x]/g, "*")
    .replace(/÷/g, "/");
  let at = 0;
  let diceCount = 0;
  let countsSuccesses = false;

  function fail(message: string, position = at): never {
    throw new NotationError(message, position);
  }

  function take(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(text[at] ?? "")) at++;
    const match = pattern.exec(text.slice(at));
    at += match?.[0].length ?? 0;
    return match;
  }

  function chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (let sign = take(operators); sign; sign = take(operators)) {
      const start = at;
      const operator = sign[0] as "+" | "-" | "*" | "/";
      const right = operand();
      const [low, high] = boundsOf(right);
      if (operator === "/" && low <= 0 && high >= 0) fail("This could divide by zero", start);
      left = checked({ kind: "math", operator, left, right }, start);
    }
    return left;
  }

  function checked(expression: Expression, position: number): Expression {
    const endless = poolsOf(expression).some((pool) => pool.explodes);
    const fits = (bound: number) => Math.abs(bound) <= 1e15 || (endless && !Number.isFinite(bound));
    return boundsOf(expression).every(fits) ? expression : fail("This number is too large", position);
  }

  function sum(): Expression {
    return chain(/^[+-]/, () => chain(/^[*/]/, term));
  }

  function term(): Expression {
    if (take(/^-/)) return { kind: "math", operator: "-", left: { kind: "number", value: 0 }, right: term() };
    const start = at;
    const opening = take(/^(?:(\d+)|\((\d+)\))?\s?d/);
    if (opening) return pool(Number(opening[1] ?? opening[2] ?? 1), start);
    if (take(/^\(/)) {
      const inner = sum();
      return take(/^\)/) ? inner : fail("A closing bracket is missing");
    }
    const digits = take(/^\d+/) ?? fail("Expected a number, or dice such as 2d6");
    return checked({ kind: "number", value: Number(digits[0]) }, start);
  }

  function die(): Die {
    const start = at;
    const match = take(/^(?:%|f|(\d+)|\((\d+)\))/) ?? fail("Expected the number of sides");
    if (match[0] === "f") return { kind: "fudge", sides: 3 };
    if (/^666?$/.test(match[0])) return { kind: "digits", sides: 6 ** match[0].length };
    const sides = /^(%|00)$/.test(match[0]) ? 100 : Number(match[1] ?? match[2]);
    if (sides < 1 || sides > MAX_SIDES) fail("A die has 1 to 1,000,000 sides", start);
    return { kind: "plain", sides };
  }

  function takeComparison(): Comparison | undefined {
    return take(COMPARISON)?.[0].replace("≥", ">=").replace("≤", "<=") as Comparison | undefined;
  }

  /** A closing comparison is about the total where counting is pointless: `5 + 1d20 >= 6`, `2d6 >= 7`. */
  function meansTotal(last: Pool): boolean {
    const [fewest, most] = boundsOf(last);
    return !countsSuccesses && !text.slice(at).trim() && (fewest === most || most === 1);
  }

  function pool(count: number, start: number): Pool {
    diceCount += count;
    if (count < 1 || diceCount > MAX_DICE) fail("Throw 1 to 1,000 dice", start);
    const result: Pool = { kind: "pool", text: "", count, die: die() };
    if (take(/^!/)) {
      if (result.die.sides === 1) fail("A one-sided die would explode for ever", at - 1);
      if (result.die.kind !== "plain") fail("Only numbered dice can explode", at - 1);
      // Other rollers read 3d6!>4 as "explode above 4", so guessing would mislead.
      if (/[<>=]/.test(text[at] ?? ""))
        fail("Dice explode on their top face. To count successes, put a space here");
      result.explodes = true;
    }
    const keep = take(/^(?:(k)([hl]?)|d([hl]))(\d*)/);
    if (keep) {
      const amount = Number(keep[4] || 1);
      const kept = keep[1] ? amount : count - amount;
      const position = at - keep[0].length;
      if (kept < 1 || kept > count) fail(`That must leave 1 to ${count} of the dice`, position);
      if (result.explodes && !keep[1]) fail("With exploding dice, say how many to keep: kh or kl", position);
      result.keep = { highest: keep[1] ? keep[2] !== "l" : keep[3] === "l", count: kept };
    }
    const end = at;
    const comparison = takeComparison();
    const target = comparison && take(/^-?\d+(?!\d|\s?d)/);
    if (comparison && target) result.success = { comparison, target: Number(target[0]) };
    if (!result.success || meansTotal(result)) {
      delete result.success;
      at = end;
    } else countsSuccesses = true;
    result.text = text
      .slice(start, at)
      .trim()
      .replace(/^\((\d+)\)/, "$1")
      .replace(/^d/, "1d")
      .replace("df", "dF");
    return result;
  }

  const left = sum();
  const operator = takeComparison();
  const expression: Expression = operator ? { kind: "math", operator, left, right: sum() } : left;
  if (!take(/^$/)) fail(`“${source[at]}” does not belong here`);
  return expression;
}

/** The expression, or the error that says why there is none. */
export function tryDice(source: string): Expression | NotationError {
  try {
    return parseDice(source);
  } catch (error) {
    if (error instanceof NotationError) return error;
    throw error;
  }
}

/** True for valid notation that throws at least one die. */
export function isDice(source: string): boolean {
  const expression = tryDice(source);
  return !(expression instanceof NotationError) && poolsOf(expression).length > 0;
}

/** Notation for one die numbered 1 to `sides`; brackets stop 66 from meaning two d6. */
export function plainDie(sides: number): string {
  return sides === 66 || sides === 666 ? `1d(${sides})` : `1d${sides}`;
}
