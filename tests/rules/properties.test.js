import fc from "fast-check";
import { expect, test } from "vitest";
import { distributionOf } from "../../src/dice/distribution.ts";
import { parseDice } from "../../src/dice/notation.ts";
import { isNumberInput } from "../../src/engine/rule.ts";
import { run } from "../../src/engine/run.ts";
import { rowsAt } from "../../src/tables/look-up.ts";
import { allRules, builtInTables, playWith, sceneFor, seeded } from "../support/play.js";

function legalValues(rule) {
  const inputs = rule.inputs.filter(isNumberInput);
  const requiredKeys = inputs.filter((input) => input.initial !== undefined).map(({ key }) => key);
  return fc.record(Object.fromEntries(inputs.map(({ key, min, max }) => [key, fc.integer({ min, max })])), {
    requiredKeys,
  });
}

const anyRoll = fc
  .constantFrom(...allRules)
  .chain((rule) => fc.tuple(fc.constant(rule), legalValues(rule), fc.nat()));

function playOut(rule, values, seed) {
  const random = seeded(seed);
  const scene = sceneFor(rule, values);
  let played = run(rule, scene, { random });
  while (played.result.prompt) {
    const { key, options } = played.result.prompt;
    const answers = { ...played.answers, [key]: { value: options[random() % options.length].value } };
    played = run(rule, scene, { random, answers });
  }
  return played;
}

test("the built-in tables have the published number of rows", () => {
  expect(Object.fromEntries(builtInTables.map(({ name, rows }) => [name, rows.length]))).toMatchObject({
    "Binding mishaps": 5,
    "Planar Blast": 3,
    Curses: 10,
    Wounds: 30,
    Mutations: 50,
    "Extra Arms": 3,
    Miscasts: 7,
    Criticals: 21,
    Fumbles: 22,
    "Spell attributes": 4,
  });
});

test.each(builtInTables)("every total of $name reaches exactly one row", ({ die, rows }) => {
  for (const [rank, level] of [
    [1, 1],
    [9, 1],
    [1, 10],
    [30, 1],
  ]) {
    for (const [total] of distributionOf(parseDice(die.replace("rank", rank).replace("level", level))).ways) {
      expect(rowsAt(rows, total)).toHaveLength(1);
    }
  }
});

test("any dice and legal inputs end in a result with nothing left unrolled", () => {
  const property = fc.property(anyRoll, ([rule, values, seed]) => {
    const { headline, lines, kicker, offers } = playOut(rule, values, seed).result;
    const text = [headline, ...lines].join("\n");
    expect(headline).not.toBe("");
    expect(offers).toEqual([]);
    expect(text).not.toMatch(/\[\[|undefined|NaN|\(rank\)|\(level\)|× rank/);
    // Only mutations grant dice, such as a bite.
    if (!kicker.includes("Mutation")) expect(text).not.toMatch(/\bd\d|\dd\d/);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test("entering a random run's dice by hand reproduces it", () => {
  const property = fc.property(anyRoll, ([rule, values, seed]) => {
    const random = playOut(rule, values, seed);
    const totals = random.result.trail.flatMap((line) =>
      line.answered ? random.answers[line.answered] : line.throws,
    );
    const byHand = playWith(
      rule,
      values,
      totals.map(({ value }) => value),
    );
    expect(byHand).toMatchObject({
      headline: random.result.headline,
      lines: random.result.lines,
      kept: random.kept,
    });
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});
