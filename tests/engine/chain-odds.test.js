import { expect, test } from "vitest";
import { EFFORT } from "../../src/engine/odds.ts";
import { examples, exampleTables } from "../support/examples.js";
import { fraction, fractions, listTable, procedure, saved, setUpFirst } from "../support/play.js";

const oddsOf = (drafts, values, allowance) => setUpFirst(saved(...drafts), values).odds(allowance);
const coin = listTable("Coin", "Heads", "Tails");

test("odds follow the ranges", () => {
  const rows = [
    { min: 1, max: 9, text: "Rat" },
    { min: 10, max: 10, text: "Troll" },
  ];
  expect(fractions(oddsOf([{ name: "T", die: "1d10", rows }]))).toEqual({ Rat: "9/10", Troll: "1/10" });
});

test("odds go through link after link, each as a share of the whole roll", () => {
  const odds = oddsOf([
    listTable("T", "Dust", "[[Chest]]"),
    listTable("Chest", "Empty", "Moths", "[[Coin]]"),
    coin,
  ]);
  expect(fractions(odds, "Chest", "Coin")).toEqual({ Heads: "1/12", Tails: "1/12" });
  expect(odds.outcomes.map((outcome) => outcome.hasBreakdown())).toEqual([false, true]);
});

test("“roll again” has no share, and “roll twice” is followed into each roll", () => {
  expect(fractions(oddsOf([listTable("T", "A", "B", "Roll again")]))).toEqual({ A: "1/2", B: "1/2" });
  const twice = "Roll twice, ignoring this";
  expect(fractions(oddsOf([listTable("T", "A", "B", twice)]), twice, "T 2")).toEqual({ A: "1/6", B: "1/6" });
});

test("a procedure's odds go on into its parts, with their modifiers", () => {
  const odds = oddsOf([examples[3], ...exampleTables], { cha: 2 });
  expect(fractions(odds, "An encounter")).toEqual({ Creature: "1/6", Mood: "1/6" });
  expect(fractions(odds, "An encounter", "Mood")).toEqual({ Curious: "1/24", Friendly: "1/8" });
});

test("a look-up has the chance of its total, given the branch", () => {
  expect(fractions(oddsOf([examples[2], ...exampleTables], { pool: 2 }), "Mishap")).toEqual(
    Object.fromEntries([2, 4, 6, 8, 10, 12].map((total) => [`Backlash ${total}`, "1/36"])),
  );
});

test("each of a count of rolls has the chance that it is made", () => {
  expect(fractions(oddsOf([listTable("T", "[[1d2 x Coin]]"), coin]), "1d2 x Coin")).toEqual({
    "Coin 1": "1",
    "Coin 2": "1/2",
  });
});

test("the odds of a second draw allow for the first", () => {
  const rows = [
    { min: 1, max: 3, text: "Common" },
    { min: 4, max: 4, text: "Rare" },
  ];
  const pair = procedure("Pair", "Say: Two", "First: [[Deck]]", "Second: [[Deck]]");
  const odds = oddsOf([pair, { name: "Deck", die: "1d4", rows, noRepeats: true }]);
  expect(fractions(odds, "Two", "Second")).toEqual({ Rare: "3/4", Common: "1/4" });
});

test("where an answer is needed, the odds say how much is left open", () => {
  const odds = oddsOf([
    procedure("P", "Score save: 2 to 20", "If 1 in 4:", "  Check Save: 1d20 >= (save)", "    Say: Safe"),
  ]);
  expect(fractions(odds)).toEqual({ Nothing: "3/4" });
  expect([fraction(odds.shortfall), odds.shortfall.reason]).toEqual([
    "1/4",
    "The odds depend on an answer: Save.",
  ]);
});

test("a long run of separate chances has exact odds", () => {
  const lines = Array.from({ length: 40 }, (_, index) => ["If 1 in 2:", `  Find ${index}: [[Coin]]`]).flat();
  const odds = fractions(oddsOf([procedure("P", ...lines), coin], {}, EFFORT.quick));
  expect([odds["Find 0"], odds["Find 9 first"], odds.Nothing]).toEqual(["1/2", "1/1024", `1/${2 ** 40}`]);
});

test.each([
  [
    "many sums",
    [..."abcdef"]
      .map((name) => `Roll ${name}: 1d100`)
      .concat("If (a)+(b)+(c)+(d)+(e)+(f) > 9:", "  Say: Yes"),
  ],
  ["many dice to match", ["Roll a: 300d100", "If (a) has 9 alike:", "  Say: Yes"]],
])("with %s, the odds give up and show no figure", (_, lines) => {
  expect(oddsOf([procedure("P", ...lines)])).toMatchObject({
    outcomes: [],
    shortfall: { reason: expect.stringMatching(/too many ways/) },
  });
});

test("each of many lines that come by luck alone gets its own chance, in order", () => {
  const lines = Array.from({ length: 40 }, (_, index) => [`If ${index + 1}%:`, `  Find ${index}: [[2d6]]`]);
  const found = fractions(oddsOf([procedure("P", "Say: A hoard", ...lines.flat())]), "A hoard");
  expect(Object.keys(found)).toEqual(lines.map((_, index) => `Find ${index}`));
  expect([found["Find 0"], found["Find 24"], found["Find 39"]]).toEqual(["1/100", "1/4", "2/5"]);
});

test("odds follow such a line through its branches, and through a procedure that has its own", () => {
  const odds = oddsOf([
    procedure(
      "P",
      "Say: A hoard",
      "If 1 in 2:",
      "  Toss: [[Coin]]",
      "  If 1 in 3:",
      "    Box: [[Box]]",
      "Otherwise if 1 in 4:",
      "  Toss: [[Coin]]",
      "Otherwise:",
      "  Dust: Only dust",
    ),
    procedure("Box", "Say: Locked", "If 1 in 5:", "  Trap: [[Coin]]"),
    coin,
  ]);
  expect(fractions(odds, "A hoard")).toEqual({ Toss: "5/8", Box: "1/6", Dust: "3/8" });
  expect(fractions(odds, "A hoard", "Toss")).toEqual({ Heads: "5/16", Tails: "5/16" });
  expect(fractions(odds, "A hoard", "Box", "Locked", "Trap")).toEqual({ Heads: "1/60", Tails: "1/60" });
});

test("a line that leads only when those above it miss is not given as its whole chance", () => {
  const lines = ["If 30%:", "  Gold: Coins", "Otherwise if 50%:", "  Silver: Coins"];
  expect(fractions(oddsOf([procedure("P", ...lines, "If 20%:", "  Gems: Opal")]))).toEqual({
    Gold: "3/10",
    Silver: "7/20",
    "Gems first": "7/100",
    Nothing: "7/25",
  });
});

const finds = (condition, words = "[[Coin]]") =>
  Array.from({ length: 20 }, (_, index) => [condition, `  Find ${index}: ${words}`]).flat();
const deck = { ...listTable("Deck", "Ace", "King"), noRepeats: true };

test.each([
  ["the headline comes last", [...finds("If 25%:"), "Say: A hoard"]],
  ["the headline is settled last", ["Say: Dust", ...finds("If 25%:"), "Say: A hoard"]],
  [
    "each is a throw against an input",
    ["Ask level: 5 to 9", "Say: A hoard", ...finds("If 1d20 <= (level):")],
  ],
  ["each is a check", ["Say: A hoard", ...finds("Check Search: 1d4 = 4")]],
  ["all hang on one roll", ["Roll luck: 1d4", "Say: A hoard", ...finds("If (luck) = 1:")]],
  ["they draw from a deck", ["Say: A hoard", ...finds("If 25%:", "[[Deck]]")]],
])("twenty lines each get their chance where %s", (_, lines) => {
  const odds = oddsOf([procedure("P", ...lines), coin, deck]);
  expect(fractions(odds)).toEqual({ "A hoard": "1" });
  expect(odds.outcomes[0].hasBreakdown()).toBe(true);
  expect(fractions(odds, "A hoard")).toEqual(
    Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`Find ${index}`, "1/4"])),
  );
});

test("a line that may draw allows for the lines that may have drawn before it", () => {
  const odds = oddsOf([procedure("P", "Say: A hoard", ...finds("If 25%:", "[[Deck]]")), deck]);
  expect(fractions(odds, "A hoard", "Find 2")).toEqual({
    Ace: "15/128",
    King: "15/128",
    "Nothing left": "1/64",
  });
});

test("a link is offered whichever way the dice must fall to reach it", () => {
  for (const condition of ["If 1d6 <= 2:", "If 1d6 >= 5:"]) {
    const lines = ["Count seen: start 0", "Say: Done", condition, "  Set seen: 1", "  Toss: [[Coin]]"];
    expect(oddsOf([procedure("P", ...lines), coin]).outcomes[0].hasBreakdown()).toBe(true);
  }
});

test("checks that each wait for an answer are not added up to more than the whole", () => {
  const lines = ["Score save: 2 to 20", "Say: Done", ...finds("Check Save: 1d20 >= (save)")];
  expect(oddsOf([procedure("P", ...lines), coin]).outcomes[0].breakdown().shortfall).toEqual({
    reason: "The odds depend on an answer: Save.",
  });
});
