import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import fc from "fast-check";
import { expect, test } from "vitest";
import { gridTotals, readTotal } from "../../src/dice/by-hand.ts";
import { distributionOf } from "../../src/dice/distribution.ts";
import { boundsOf, evaluate } from "../../src/dice/expression.ts";
import { NotationError, parseDice, tryDice } from "../../src/dice/notation.ts";
import { below, throwPool } from "../../src/dice/throw.ts";
import { seeded } from "../support/play.js";

const roll = (notation, random) => evaluate(parseDice(notation), (pool) => throwPool(pool, random).value);
const scripted = (values) => () => values.shift();

test.each([2, 6, 7, 20, 100])("a d%i is fair", (sides) => {
  const random = seeded(sides);
  const counts = Array(sides).fill(0);
  for (let i = 0; i < sides * 2000; i++) counts[below(sides, random)]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
  expect(chiSquare).toBeLessThan(sides - 1 + 5 * Math.sqrt(2 * (sides - 1)));
});

test("values that would favour low faces are thrown away", () => {
  expect(below(6, scripted([2 ** 32 - 4, 2 ** 32 - 1, 2 ** 32 - 5]))).toBe(5);
});

test.each([
  ["1d6 − 2", [4], 3],
  ["2D6 x 10", [0, 1], 30],
  ["1d6 ÷ 2", [4], 2],
  ["d66", [13], 32],
  ["d(66)", [13], 14],
  ["d%", [99], 100],
  ["4dF", [0, 0, 1, 2], -1],
  ["2d6!", [5, 5, 0, 1], 15],
  ["3d6! >=5", [5, 4, 0, 0], 2],
  ["-1d4+(2)d4", [1, 0, 0], 0],
  ["1d20+5>=6", [0], 1],
  ["1d20+5>6", [0], 0],
  ["5 + 1d20 ≥ 15", [9], 1],
  ["1d20+1d4>=15", [11, 2], 1],
  ["2d6>=7", [2, 3], 1],
  ["2d6<=7", [3, 3], 0],
  ["1d20 > 2d6", [6, 2, 2], 1],
  ["1d6>=5 + 1d8>=5", [4, 4], 2],
])("%s with faces at %j gives %i", (notation, values, total) => {
  expect(roll(notation, scripted(values))).toBe(total);
});

test.each([
  ["2d1!", 3, /for ever/],
  ["2d", 2, /sides/],
  ["1001d6", 0, /1,000 dice/],
  ["600d6+600d6", 6, /1,000 dice/],
  ["d1000001", 1, /1,000,000/],
  ["2d6+", 4, /Expected/],
  ["(1d6", 4, /bracket/],
  ["1d6/(1d3-2)", 4, /zero/],
  ["4d6kh5", 3, /1 to 4/],
  ["1d6 fire", 4, /“f”/],
  ["3d6!>4", 4, /space/],
])("%s is refused at %i", (notation, position, message) => {
  expect(tryDice(notation)).toMatchObject({ position, message: expect.stringMatching(message) });
});

test("any text gives an error or totals within its bounds", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123466dddkhl!<>=+-*/()%F "), maxLength: 12 });
  const property = fc.property(text, (notation) => {
    const dice = tryDice(notation);
    if (dice instanceof NotationError) return dice.position <= notation.length;
    const [low, high] = boundsOf(dice);
    const total = roll(notation, seeded(1));
    return total >= low && total <= high;
  });
  fc.assert(property, { seed: 3, numRuns: 20_000 });
});

test("totals match rpg-dice-roller when both get the same dice", () => {
  const pool = fc
    .tuple(
      fc.integer({ min: 2, max: 6 }),
      fc.constantFrom(4, 6, 10, 20, "%"),
      fc.constantFrom("", "kh1", "kl2", "dl1", "dh1", ">=4", "<3", "=2", "!"),
    )
    .map(([count, sides, extra]) => `${count}d${sides}${extra}`);
  const term = fc.oneof(pool, fc.integer({ min: 1, max: 9 }));
  const notation = fc
    .tuple(pool, fc.constantFrom("+", "-", "*"), term, fc.constantFrom("+", "-", "*"), term)
    .map((parts) => parts.join(" "));
  const property = fc.property(notation, fc.nat(), (text, seed) => {
    const [theirs, ours] = [seeded(seed), seeded(seed)];
    // Small values read as the same face in both libraries.
    NumberGenerator.generator.engine = { next: () => theirs() % 4 };
    expect(roll(text, () => ours() % 4)).toBe(new DiceRoll(text).total);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test.each([
  "3d6",
  "4d6kh3",
  "3d4kl2",
  "4d4dh1",
  "4d6>=5",
  "4d6kh2>4",
  "3dF",
  "d66",
  "2d4*1d3-1",
  "2d6/1d2",
  "1d20+5>=16",
  "2d6=7",
])("the distribution of %s equals counting every throw", (notation) => {
  const { ways, outOf } = distributionOf(parseDice(notation));
  const counted = new Map();
  for (let code = 0; code < outOf; code++) {
    let rest = code;
    const total = evaluate(
      parseDice(notation),
      (pool) =>
        throwPool(pool, () => {
          const face = rest % pool.die.sides;
          rest = Math.floor(rest / pool.die.sides);
          return face;
        }).value,
    );
    counted.set(total, (counted.get(total) ?? 0) + 1);
  }
  expect(new Map(ways)).toEqual(counted);
});

test.each([
  ["100d6", 350],
  ["500d6", 1750],
  ["1d6!", 4.2],
  ["2d20kh1", 13.825],
])("the mean of %s is %d", (notation, mean) => {
  const { ways, outOf } = distributionOf(parseDice(notation));
  expect(ways.reduce((sum, [total, count]) => sum + (total * count) / outOf, 0)).toBeCloseTo(mean, 5);
});

test("a pool that is too large has no distribution", () => {
  expect(distributionOf(parseDice("1000d1000000"))).toBeUndefined();
  expect(distributionOf(parseDice("1000d100kh500"))).toBeUndefined();
});

test.each([
  ["00+4", "d100", 4],
  ["70+0", "d100", 70],
  ["00+0", "d100", 100],
  ["00", "d%", 100],
  ["07", "d100", 7],
  ["0", "d10", 10],
  ["−2", "4dF", -2],
  ["0", "d6", "Enter a total from 1 to 6."],
  ["13", "2d6", "Enter a total from 2 to 12."],
  ["", "d100", "Enter a total from 1 to 100."],
  ["17", "d66", expect.stringMatching(/cannot make 17/)],
  ["12", "d6!", expect.stringMatching(/explodes/)],
])("typing %j for %s gives %j", (typed, notation, expected) => {
  expect(readTotal(typed, parseDice(notation))).toEqual(expected);
});

test("up to 20 totals fit on the grid", () => {
  expect(gridTotals(parseDice("d20"))).toHaveLength(20);
  expect(gridTotals(parseDice("4d6"))).toBeUndefined();
});
