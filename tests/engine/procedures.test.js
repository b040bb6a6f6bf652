import { expect, test } from "vitest";
import { summaryOf } from "../../src/engine/summary.ts";
import { examples, exampleTables } from "../support/examples.js";
import {
  fractions,
  listTable,
  procedure,
  ruleNamed,
  saved,
  setUp,
  setUpFirst,
  withoutPart,
} from "../support/play.js";

const example = (name, values) =>
  setUpFirst(
    saved(
      examples.find((draft) => draft.name === name),
      ...exampleTables,
    ),
    values,
  );
const steps = (lines, values, ...others) => setUpFirst(saved(procedure("P", ...lines), ...others), values);
const partsOf = ({ parts }) => Object.fromEntries(parts.map(({ label, text }) => [label, text]));

test("House mishap: a save of 14 passes 7 times in 20, and then throws no corruption", () => {
  const { odds, byHand } = example("House mishap", { level: 2, save: 14 });
  expect(fractions(odds())).toEqual({ "You shake it off": "7/20", Corrupted: "13/20" });
  const passed = byHand([1, 14]);
  expect(passed).toMatchObject({ headline: "You shake it off", kept: [] });
  expect([passed.prompt, partsOf(passed)]).toEqual([undefined, { Mishap: "Frost" }]);
  expect(byHand([1, 13, 2]).kept).toMatchObject([{ heading: "Corruption", label: "Scales" }]);
});

test("a check asks when its score is unknown, and can be overruled", () => {
  const unknown = example("House mishap");
  expect(unknown.byHand([1]).prompt).toMatchObject({ kind: "question", dice: "1d20", score: "save" });
  expect(unknown.byHand([1, 1]).headline).toBe("You shake it off");
  expect(unknown.odds().shortfall.reason).toMatch(/Save/);

  const { byHand } = example("House mishap", { save: 14 });
  const failed = byHand([1, 13, 2]);
  const { key, value } = failed.trail[1].overrule;
  expect(byHand([], { ...failed.answers, [key]: { value } })).toMatchObject({
    headline: "You shake it off",
    kept: [],
  });
});

test("Rising surge: 9, 5 and 3 hold twice and then surge", () => {
  const first = example("Rising surge").byHand([9]);
  const second = example("Rising surge", first.sets).byHand([5]);
  const { byHand, odds } = example("Rising surge", second.sets);
  expect([first.headline, second.headline]).toEqual(["The spell holds", "The spell holds"]);
  expect(fractions(odds()).Surge).toBe("3/20");
  expect(byHand([3, 1])).toMatchObject({ headline: "Surge", sets: { risk: 1 } });
  expect(byHand([3]).sets).toEqual({});
});

test("Magic dice: three dice give 1/36, 5/12 and 5/9, and each die is asked for", () => {
  const { odds, byHand } = example("Magic dice", { pool: 3 });
  expect(fractions(odds())).toEqual({ Doom: "1/36", Mishap: "5/12", "Cast at power (cast)": "5/9" });
  expect(byHand([4]).prompt.dice).toBe("1d6");
  expect(byHand([4, 4, 4]).headline).toBe("Doom");
  expect(partsOf(byHand([4, 1, 4]))).toEqual({ Effect: "Backlash 9" });
  expect(byHand([4, 1, 6]).headline).toBe("Cast at power 11");
});

test.each([-3, 0, 3])("Wilderness: 1/6 and 5/6 at cha %i", (cha) => {
  expect(fractions(example("Wilderness", { cha }).odds())).toEqual({
    "An encounter": "1/6",
    "Nothing stirs": "5/6",
  });
});

test("Wilderness: re-rolling Creature leaves Distance and Mood", () => {
  const { byHand } = example("Wilderness", { terrain: "Swamp", cha: -2 });
  const played = byHand([1, 1, 14, 4]);
  expect(partsOf(played)).toEqual({ Creature: "Leech", Distance: "140 yards", Mood: "Wary" });
  expect(partsOf(byHand([2], withoutPart(played.answers, played.parts[0])))).toEqual({
    ...partsOf(played),
    Creature: "Heron",
  });
});

test("Hoard: nothing at 21/40, and a 3 rolls Gems three times", () => {
  const { odds, byHand } = example("Hoard");
  expect(fractions(odds()).Nothing).toBe("21/40");
  expect(byHand([31, 26]).headline).toBe("Nothing");
  expect(byHand([30, 4, 26]).headline).toBe("400 gp");
  expect(byHand([31, 25, 3, 1, 2, 1]).headline).toBe("Agate × 2, Jet");
});

test("the binding check, written as a procedure, has the built-in fractions", () => {
  const attempt = (name, headline) => [
    `Roll ${name}: 2d6`,
    `If (${name}) > 2:`,
    `  If (${name}) + (int) >= 10 + (rank) - (level) / 2 + (bound):`,
    `    Say: ${headline}`,
    "    Stop",
  ];
  const inputs = ["level: 0 to 36", "int: -5 to 5", "rank: 1 to 9", "bound: 0 to 20"].map(
    (ask) => `Ask ${ask}`,
  );
  const lines = [...inputs, ...attempt("first", "Bound"), ...attempt("second", "Nothing"), "Say: Mishap"];
  for (const level of [0, 1, 5, 14, 36])
    for (const int of [-5, 0, 2])
      for (const [rank, bound] of [
        [1, 0],
        [2, 1],
        [9, 0],
      ]) {
        const values = { level, int, rank, bound };
        expect({ Bound: "0", Nothing: "0", Mishap: "0", ...fractions(steps(lines, values).odds()) }).toEqual(
          fractions(setUp(ruleNamed("bind"), values).odds()),
        );
      }
});

test.each([
  [["If 2d6 >= 7:", "  Say: Yes"], "7/12"],
  [["Roll hits: 5d10>=8", "If (hits) >= 1:", "  Say: Yes"], "83193/100000"],
  [["If 1d6 > 1d6:", "  Say: Yes"], "5/12"],
  [["If 14 <= 1d20:", "  Say: Yes"], "7/20"],
  [["If 1d6 = 6:", "  Say: No", "Say: Yes"], "1"],
  [["If 2 in 66:", "  Say: Yes"], "1/33"],
  [["Ask way: Up, Down", "If (way) is up:", "  Say: Yes"], "1"],
  [["If 1 in 2:", "  If 1 in 2:", "    Say: No", "Otherwise:", "  Say: Yes"], "1/2"],
  [["Roll a: 1d6", "If (a) < 3:", "  Roll a: (a) + 1d6", "If (a) = 8:", "  Say: Yes"], "1/36"],
])("%j says Yes at %s", (lines, chance) => {
  expect(fractions(steps(lines).odds()).Yes).toBe(chance);
});

test("an inner procedure takes the inputs of the same name, and shows the others", () => {
  const inner = procedure("Inner", "Ask level: 1 to 20", "Ask luck: -2 to 2", "Say: [[(level) + (luck)]]");
  const { rule, byHand } = steps(["Ask level: 1 to 9", "Sum: [[Inner]]"], { level: 5, luck: -2 }, inner);
  expect(rule.inputs.map(({ key, max }) => [key, max])).toEqual([
    ["level", 9],
    ["luck", 2],
  ]);
  expect(byHand([]).headline).toBe("Sum 3");
});

test.each([
  ["each other", [procedure("Q", "Back: [[P]]")]],
  ["each other through a table", [listTable("Q", "[[P]]")]],
])("procedures that roll %s for ever get a clear message", (_, others) => {
  const { fault, notes } = steps(["On: [[Q]]"], {}, ...others).atRandom(1);
  expect(fault ?? notes[0]).toMatch(/circle: “P” → “Q” → “P”|limit of 100 linked rolls/);
});

test("200 steps and 10 levels roll, and one more of either does not", () => {
  const long = (count) => steps(Array(count).fill("Say: Done")).atRandom(1);
  const deep = (depth) =>
    steps(
      Array.from({ length: depth + 1 }, (_, at) => "\t".repeat(at) + (at < depth ? "If 100%:" : "Say: Done")),
    ).atRandom(1);
  expect([long(200).headline, deep(10).headline]).toEqual(["Done", "Done"]);
  expect(long(201).fault).toMatch(/at most 200 steps/);
  expect(deep(11).fault).toMatch(/at most 10 levels/);
});

test("a player's text is only text", () => {
  const text = "<b>{1 + 1}</b> $& `x` (level)";
  expect(steps(["Ask level: 1 to 9", `Say: ${text}`]).byHand([]).headline).toBe(text);
});

test("a number that leads, or follows in a summary, keeps its label", () => {
  const own = saved(procedure("Lair", "Gold: [[1d6 * 1000]]", "Silver: [[1d6 * 1000]]", "Rings: [[1d4]]"));
  const { result } = setUpFirst(own).byHand([1, 2, 1]);
  expect(summaryOf(result, "Lair")).toBe("Gold 1,000, Silver 2,000, Rings 1");
});

test.each([
  ["a gap", "[[Gappy]]", [2]],
  ["a deck that has run out", "[[Deck]]", []],
  ["several draws from such a deck", "[[2 x Deck]]", []],
  ["a row that leads to such a deck", "[[Pointer]]", []],
  ["no rolls at all", "[[1d2 - 1 x Gappy]]", [1]],
  ["a missing table", "[[Lost]]", []],
  ["a procedure that comes to nothing", "[[Rarely]]", [2]],
])("a caster keeps nothing from %s", (_, link, totals) => {
  const { byHand } = steps(
    ["Keep First: [[Deck]]", `Keep Second: ${link}`],
    {},
    { name: "Gappy", die: "1d2", rows: [{ min: 1, max: 1, text: "Scar" }] },
    { ...listTable("Deck", "Ace"), noRepeats: true },
    listTable("Pointer", "[[Deck]]"),
    procedure("Rarely", "If 1 in 6:", "  Say: A limp"),
  );
  expect(byHand(totals).kept.map(({ label }) => label)).toEqual(["Ace"]);
});

test("rows that are sentences run on with no second mark", () => {
  const omens = listTable("Omens", "It rains.", "Run!\nThey are here.", "Roll twice");
  const omen = (link, totals) => partsOf(steps([`Omen: ${link}`], {}, omens).byHand(totals)).Omen;
  expect(omen("[[Omens]]", [3, 1, 2])).toBe("It rains. Run! They are here.");
  expect(omen("[[3 x Omens]]", [1, 1, 2])).toBe("It rains × 2, Run! They are here.");
});
