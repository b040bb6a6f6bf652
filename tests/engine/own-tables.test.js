import { expect, test } from "vitest";
import { builtInTables, listTable, saved, setUpFirst } from "../support/play.js";

const colours = listTable("Colours", "Red", "Green", "Blue");
const table = (draft, values) => setUpFirst(saved(draft), values);
const texts = ({ parts }) => parts.map(({ text }) => text);

test("own dice are entered as thrown, before the table's own sum", () => {
  const rows = ["Furious", "Cold", "Calm", "Warm"].map((text, at) => ({ min: at - 2, max: at - 2, text }));
  const mood = table({ name: "Mood", die: "1d4-3", rows });
  expect([2, 4].map((die) => mood.byHand([die]).headline)).toEqual(["Cold", "Warm"]);
});

test("a modifier pushes totals onto the end rows", () => {
  expect(table(colours, { mod: 5 }).byHand([2]).headline).toBe("Blue");
  expect(table(colours, { mod: -5 }).byHand([2]).headline).toBe("Red");
});

test("a gap is named, and overlapping rows all apply", () => {
  const rows = [
    { min: 1, max: 2, text: "Red" },
    { min: 2, max: 3, text: "Blue" },
  ];
  const { byHand } = table({ name: "Colours", die: "1d4", rows });
  expect(byHand([4]).headline).toBe("No row for 4");
  expect(byHand([2]).lines).toEqual(["Red", "Blue"]);
});

test("dice in brackets are rolled at once", () => {
  expect(table(listTable("T", "[[2d6]] goblins")).byHand([7]).headline).toBe("7 goblins");
});

test.each([
  ["Find 1d6 − 2 gems", "Roll 1d6 − 2", 5, "Find 3 gems"],
  ["Sick for 2d6/2 days", "Roll 2d6/2", 9, "Sick for 4 days"],
])("the dice in “%s” are rolled on a tap", (text, label, total, rolled) => {
  const { byHand } = table(listTable("T", text));
  const { offers, headline } = byHand([]);
  expect([headline, offers[0].label]).toEqual([text, label]);
  expect(byHand([total], { [offers[0].key]: { value: 1 } }).headline).toBe(rolled);
});

test("a table with one row throws no die", () => {
  expect(table(listTable("T", "Rain")).byHand([])).toMatchObject({ headline: "Rain", trail: [] });
});

test("“roll twice” gives two results", () => {
  const played = table(listTable("T", "Owl", "Fox", "Roll twice more.")).byHand([3, 1, 2]);
  expect(texts(played)).toEqual(["Owl", "Fox"]);
});

const choosy = listTable("T", ..."ABCDEFGHI", "Roll twice, ignoring results of 8 or higher");

test.each([8, 9, 10])("“ignoring results of 8 or higher” has an %i thrown again by hand", (total) => {
  const { byHand } = table(choosy);
  expect(byHand([10, total]).prompt).toMatchObject({ dice: "1d10", refused: total });
  expect(texts(byHand([10, total, 7, total, 1]))).toEqual(["G", "A"]);
});

test("“ignoring results of 8 or higher” gives every lower row and no other", () => {
  const { byHand, atRandom } = table(choosy);
  const { answers } = byHand([10]);
  const seen = new Set(Array.from({ length: 100 }, (_, seed) => texts(atRandom(seed, answers))).flat());
  expect([...seen].sort().join("")).toBe("ABCDEFG");
});

test.each(["Roll twice", "[[Loop]] and [[Loop]]"])(
  "a row that says %j for ever stops at 100 linked rolls",
  (text) => {
    const { trail, notes } = table({ name: "Loop", die: "1d2", rows: [{ min: 1, max: 2, text }] }).atRandom(
      7,
    );
    expect(trail).toHaveLength(101);
    expect(notes).toContain("Stopped at the limit of 100 linked rolls.");
  },
);

test("a house copy of a built-in table asks for the numbers that its dice need", () => {
  const house = { ...builtInTables.find(({ name }) => name === "Curses"), id: "house" };
  expect(setUpFirst([house], { rank: 3 }).byHand([10]).prompt.dice).toBe("3d6");
});

test.each(["constructor", "toString", "valueOf"])("(%s) is a number like any other", (name) => {
  const draft = listTable("T", `[[(${name})d6]] rats`);
  expect(table(draft).byHand([]).prompt.dice).toBe("1d6");
  expect(table(draft, { [name.toLowerCase()]: 3 }).byHand([11]).headline).toBe("11 rats");
});

test.each(["1d1000000", "1000d1000000"])("a table on %s rolls with a modifier", (die) => {
  const rows = [{ min: 1, max: 1e9, text: "Something" }];
  const { atRandom, odds } = table({ name: "Huge", die, rows }, { mod: 5 });
  expect(atRandom(1).headline).toBe("Something");
  expect(odds().shortfall.reason).toMatch(/too many ways/);
});
