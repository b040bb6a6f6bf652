import fc from "fast-check";
import { expect, test } from "vitest";
import { distributionOf } from "../../src/dice/distribution.ts";
import { parseDice } from "../../src/dice/notation.ts";
import { ALWAYS, both, chanceOf, either, NEVER } from "../../src/engine/chance.ts";
import { mistakesIn } from "../../src/engine/procedure/mistakes.ts";
import { writeSteps } from "../../src/engine/procedure/write-steps.ts";
import { allParts, listTable, procedure, saved, setUpFirst, withoutPart } from "../support/play.js";

const others = [
  listTable("Coin", "Heads", "Tails"),
  listTable("Up path", "Crag", "[[Coin]] cave"),
  listTable("Down path", "Bog", "Pit", "Roll twice, ignoring this"),
  { ...listTable("Deck", "Ace", "King", "Queen"), noRepeats: true },
  procedure("Strain", "Count risk: start 1", "If 1 in 2:", "  Set risk: (risk) + 1", "  Say: Strained"),
];
const OPENING = [
  "Ask level: -1 to 2, start 1",
  "Ask way: Up, Down",
  "Score save: 1 to 4",
  "Count risk: start 1",
  "Roll cast: 2d2",
];
const WORDS = [
  "plain",
  "[[1d2]] gold",
  "[[Coin]]",
  "[[Coin + (level)]]",
  "[[Coin at (cast)]]",
  "[[(way) path]]",
  "[[1d2 x Coin]]",
  "[[Coin]] or [[Coin]]",
];
const condition = fc.constantFrom(
  "1 in 3",
  "1d3 >= (level)",
  "1d2 + (risk) > 2",
  "1d4 >= (save)",
  "1d2 < 1d3",
  "(cast) = 3",
  "(cast) has 2 alike",
  "(way) is Down",
);

/** Procedures as lines of text, with parts drawn from these words. */
function procedures(words) {
  const simple = fc.oneof(
    fc.constantFrom("Say: A", "Say: B", "Say: C", "Stop", "Set risk: (risk) + 1d2", "Roll cast: 2d3"),
    fc.tuple(fc.constantFrom("Loot", "Keep Scar"), fc.constantFrom(...words)).map((step) => step.join(": ")),
  );
  const block = (depth) =>
    fc
      .array(depth ? fc.oneof(simple.map(Array.of), branches(depth - 1)) : simple, {
        minLength: 1,
        maxLength: 2,
      })
      .map((steps) => steps.flat());
  function branches(depth) {
    const under = (head) =>
      fc.tuple(head, block(depth)).map(([line, lines]) => [line, ...lines.map((text) => `  ${text}`)]);
    const opening = fc
      .tuple(fc.boolean(), condition)
      .map(([isCheck, test]) => (isCheck ? `Check Luck: ${test}` : `If ${test}:`));
    const perhaps = (head) => fc.option(under(head), { nil: [], freq: 2 });
    return fc
      .tuple(
        under(opening),
        perhaps(condition.map((test) => `Otherwise if ${test}:`)),
        perhaps(fc.constant("Otherwise:")),
      )
      .map((arms) => arms.flat());
  }
  return block(2).map((lines) => saved(procedure("P", ...OPENING, ...lines), ...others));
}

const values = fc.record({
  level: fc.integer({ min: -1, max: 2 }),
  way: fc.constantFrom("Up", "Down"),
  save: fc.integer({ min: 1, max: 4 }),
});

/** Plays every throw by hand, and gives each finished run with its chance. */
function everyThrow({ byHand }, played = byHand([]), chance = ALWAYS) {
  // A procedure with many more throws than this would take minutes to play out.
  fc.pre(chance[1] < 2000n);
  if (!played.prompt) return [[played, chance]];
  const { key, dice } = played.prompt;
  const next = distributionOf(parseDice(dice))
    .ways.map(([value, ways]) => [byHand([], { ...played.answers, [key]: { value } }), ways])
    .filter(([{ prompt }]) => prompt?.key !== key);
  const outOf = next.reduce((sum, [, ways]) => sum + ways, 0);
  return next.flatMap(([after, ways]) => everyThrow({ byHand }, after, both(chance, chanceOf(ways, outOf))));
}

test("the odds sum to one, and agree with playing every throw", () => {
  const words = ["plain", "[[Coin]]", "[[Coin at (cast)]]", "[[Deck]]", "[[Strain]]"];
  const property = fc.property(procedures(words), values, (own, values) => {
    const setup = setUpFirst(own, values);
    const tally = new Map();
    for (const [{ headline, parts }, chance] of everyThrow(setup)) {
      const label = /^[ABC]$/.test(headline) ? headline : (parts[0]?.label ?? headline);
      tally.set(label, either(tally.get(label) ?? NEVER, chance));
    }
    const odds = setup.odds();
    expect(odds.outcomes.map(({ chance }) => chance).reduce(either)).toEqual(ALWAYS);
    const found = new Map();
    for (const { label, chance } of odds.outcomes) {
      const headline = label.replace(/ first$/, "");
      found.set(headline, either(found.get(headline) ?? NEVER, chance));
    }
    expect(found).toEqual(tally);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("the text form, out and in, gives the same steps", () => {
  const property = fc.property(procedures(WORDS), ([{ steps }]) => {
    expect(mistakesIn(steps)).toEqual([]);
    expect(saved(procedure("P", writeSteps(steps)), ...others)[0].steps).toEqual(steps);
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

test("rolling a part again changes no other part, and no other die", () => {
  let changed = 0;
  const property = fc.property(procedures(WORDS), values, fc.nat(), (own, values, seed) => {
    const { atRandom } = setUpFirst(own, values);
    const before = atRandom(seed);
    for (const part of allParts(before)) {
      const after = atRandom(seed + 1, withoutPart(before.answers, part));
      const apart = (played) =>
        allParts(played).filter(({ path }) => !path.startsWith(part.path) && !part.path.startsWith(path));
      expect(apart(after)).toEqual(apart(before));
      expect(withoutPart(after.answers, part)).toEqual(withoutPart(before.answers, part));
      expect(after.sets).toEqual(before.sets);
      changed += Number(after.text !== before.text);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
  expect(changed).toBeGreaterThan(100);
});

test("the odds of each table's rows, however deep they lie, agree with playing every throw", () => {
  /** Lines are listed side by side, so the chances of a row add up to how often it comes on average. */
  const sumOf = ({ outcomes }, row) =>
    outcomes.reduce(
      (sum, outcome) =>
        either(
          sum,
          outcome.label === row
            ? outcome.chance
            : outcome.hasBreakdown()
              ? sumOf(outcome.breakdown(), row)
              : NEVER,
        ),
      NEVER,
    );
  const property = fc.property(
    procedures(["[[Coin]]", "[[Coin at (cast)]]", "[[Deck]]"]),
    values,
    (own, values) => {
      const setup = setUpFirst(own, values);
      const played = everyThrow(setup);
      for (const row of ["Tails", "Ace"]) {
        const chances = played.flatMap(([{ parts }, chance]) =>
          parts.filter(({ text }) => text === row).map(() => chance),
        );
        expect(sumOf(setup.odds(), row)).toEqual(chances.reduce(either, NEVER));
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 150 });
});
