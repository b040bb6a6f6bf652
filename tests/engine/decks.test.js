import { expect, test } from "vitest";
import { fractions, listTable, procedure, saved, setUpFirst } from "../support/play.js";

const deck = (...texts) => ({ ...listTable("Deck", ...texts), noRepeats: true });

/** Rolls the first draft again and again, with what was drawn staying out. */
function deal(drafts, times, seed = 0) {
  const own = saved(...drafts);
  const drawn = [];
  return Array.from({ length: times }, (_, turn) => {
    const played = setUpFirst(own, {}, { drawn }).atRandom(seed * 100 + turn);
    drawn.push(...played.drawn);
    return played;
  });
}

const headlines = (runs) => runs.map(({ headline }) => headline);

test("several draws give each row once, then say that nothing is left", () => {
  const own = saved(deck("Red", "Green", "Blue"));
  const { parts, lines, drawn } = setUpFirst(own, { draws: 4 }).atRandom(7);
  expect(parts.map(({ text }) => text).sort()).toEqual(["Blue", "Green", "Red"]);
  expect(lines).toEqual(["Nothing left: every row has been drawn."]);
  expect(setUpFirst(own, {}, { drawn }).atRandom(7).headline).toBe("Nothing left");
});

test("a drawn row is refused by hand, and leaves the odds", () => {
  const { byHand, odds } = setUpFirst(
    saved(deck("A", "B", "C")),
    {},
    { drawn: [{ table: "t0", row: "r1" }] },
  );
  expect(byHand([2]).prompt.refused).toBe(2);
  expect(fractions(odds())).toEqual({ A: "1/2", C: "1/2" });
});

test.each(["Roll again", "Roll twice"])("a deck whose last row is “%s” runs out", (last) => {
  for (let seed = 0; seed < 50; seed++) {
    const runs = deal([deck("A", "B", "C", last)], 4, seed);
    expect(runs.flatMap(({ drawn }) => drawn.map(({ row }) => row)).sort()).toEqual(["r0", "r1", "r2"]);
    expect(runs.at(-1)).toMatchObject({ headline: "Nothing left", trail: [] });
    expect(runs.flatMap(({ notes }) => notes).join()).not.toMatch(/limit/);
  }
});

test.each([
  ["1d100001", 1, 100_001],
  ["1d1000000", 1, 1_000_000],
  ["1000d6", 1000, 6000],
])("no repeats on %s draws every row, however rare", (die, min, max) => {
  const rows = [
    { min, max: min, text: "Lowest" },
    { min: min + 1, max: max - 1, text: "Middle" },
    { min: max, max, text: "Highest" },
  ];
  const dealt = headlines(deal([{ name: "Deck", die, rows, noRepeats: true }], 4));
  expect([dealt[0], dealt.slice(1, 3).sort(), dealt[3]]).toEqual([
    "Middle",
    ["Highest", "Lowest"],
    "Nothing left",
  ]);
});

test.each([
  ["a row", listTable("Pick", "[[Deck]]")],
  ["a procedure", procedure("Pick", "Card: [[Deck]]")],
  ["a modifier", listTable("Pick", "[[Deck + 0]]")],
])("no repeats is honoured through %s", (_, outer) => {
  const dealt = headlines(deal([outer, deck(..."ABCDEF")], 7));
  expect(dealt.sort().join()).toBe("A,B,C,D,E,F,Nothing left");
});

test("two links to one deck never give the same row", () => {
  const { atRandom } = setUpFirst(saved(listTable("Pair", "[[Deck]][[Deck]]"), deck("A", "B")));
  const seen = new Set(Array.from({ length: 30 }, (_, seed) => atRandom(seed).headline));
  expect([...seen].sort()).toEqual(["AB", "BA"]);
});
