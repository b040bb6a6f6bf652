import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isDice } from "../../src/dice/notation.ts";
import { findTables, tablesIn } from "../../src/tables/import/index.ts";
import { Unreadable } from "../../src/tables/import/limits.ts";
import { reviewTable } from "../../src/tables/review.ts";
import { asked, brief, read, tablesOf } from "../support/importing.js";

const foundry = (table) => JSON.stringify({ name: "T", ...table });

describe.each(
  Object.entries({
    text: [
      [
        "1d4-3 Mood / -2 Furious / -1 Cold / 0 Calm / 1 Warm",
        "1d4-3: −2 Furious / −1 Cold / 0 Calm / 1 Warm",
      ],
      ["01-60 Rain / 61-99 Sun / 00 Comet", "1d100: 1–60 Rain / 61–99 Sun / 100 Comet"],
      ["00-49 Rain / 50-99 Sun", "1d100: 1–49 Rain / 50–99 Sun / 100 Rain"],
      ["Owl / Fox / Elk / ^beasts", "1d3: 1 Owl / 2 Fox / 3 Elk"],
      [
        "d2 Find / 1 A rope that is / 30 feet long. / 2 A bell.",
        "1d2: 1 A rope that is 30 feet long. / 2 A bell.",
      ],
      [
        "d2 Find / 1 A bell. / 2 A rope that is / 30 feet long.",
        "1d2: 1 A bell. / 2 A rope that is 30 feet long.",
      ],
      ["Luck (2d6) / 3 or less Ruin / 4—11 Calm / 12+ Gold", "2d6: 3 or less Ruin / 4–11 Calm / 12+ Gold"],
      ["2-6 Wet / 7 Dry / 8-12 Hot", "2d6: 2–6 Wet / 7 Dry / 8–12 Hot"],
      ["11-36 Wet / 41-66 Dry", "1d66: 11–36 Wet / 41–66 Dry"],
      ["1 / Owl / 2 / Fox / 3 / Elk", "1d3: 1 Owl / 2 Fox / 3 Elk"],
      ["1. Owl 2. Fox 3. Elk", "1d3: 1 Owl / 2 Fox / 3 Elk"],
      ["1 Ash 4 Oak / 2 Elm 5 Yew / 3 Fir 6 Box", "1d6: 1 Ash / 2 Elm / 3 Fir / 4 Oak / 5 Yew / 6 Box"],
      ["10 gold pieces / A sword / 3 rats", "1d3: 1 10 gold pieces / 2 A sword / 3 3 rats"],
      ["2d6 goblins / 1d4 wolves / A bear", "1d3: 1 2d6 goblins / 2 1d4 wolves / 3 A bear"],
      ["d2 Beast / 1 Owl / 2 Fox /  / d2 Tree / Ash / Elm", "1d2: 1 Owl / 2 Fox", "1d2: 1 Ash / 2 Elm"],
      ["1 <img src=x onerror=alert(1)> / 2 =1+1", "1d2: 1 <img src=x onerror=alert(1)> / 2 =1+1"],
      ["1 A / 2 -1 to hit / 3 C", "1d3: 1 A / 2 -1 to hit / 3 C"],
      ["1 - 2 goblins / 2 - 3 orcs / 3 - A bear", "1d3: 1 2 goblins / 2 3 orcs / 3 A bear"],
      ["- 2 Furious / - 1 Cold / 0 Calm", "1d3 - 3: −2 Furious / −1 Cold / 0 Calm"],
      ["1=Rain / 2=Sun", "1d2: 1 Rain / 2 Sun"],
      ["1 or 2 Rain / 3 or 4 Sun", "1d4: 1–2 Rain / 3–4 Sun"],
      ["1-2. Heavy rain.3. Sun / 4. Fog", "1d4: 1–2 Heavy rain. / 3 Sun / 4 Fog"],
      ["1. See p.2. Then rest / 2. Fog", "1d2: 1 See p.2. Then rest / 2 Fog"],
      ["Rain 1-2 / Sun 3-5 / Fog 6", "1d6: 1–2 Rain / 3–5 Sun / 6 Fog"],
      ["Levels 1-4 / Levels 5-10", "1d2: 1 Levels 1-4 / 2 Levels 5-10"],
      ["Rats 1-4 / Wolves 2-8", "1d2: 1 Rats 1-4 / 2 Wolves 2-8"],
    ],
    weights: [
      ["50% Rain / 30% Sun / 20% Fog", "1d100: 1–50 Rain / 51–80 Sun / 81–100 Fog"],
      ["Sky / 50% Rain / 37.5% Sun / 12.5% Fog", "1d1000: 1–500 Rain / 501–875 Sun / 876–1000 Fog"],
      ["d100 Sky / 70% Rain / 30% Sun", "1d100: 1–70 Rain / 71–100 Sun"],
      ["Rain (70%) / Sun (30%)", "1d100: 1–70 Rain / 71–100 Sun"],
      ["Prices rise 10% / Prices fall 20%", "1d2: 1 Prices rise 10% / 2 Prices fall 20%"],
      ["Rain,62.5% / Sun,37.5%", "1d1000: 1–625 Rain / 626–1000 Sun"],
      ["0.7 Rain / 0.3 Sun", "1d10: 1–7 Rain / 8–10 Sun"],
      ["0.7\tRain / 0.3\tSun", "1d10: 1–7 Rain / 8–10 Sun"],
      ["name;weight / Rat;0,5 / Owl;１,５", "1d20: 1–5 Rat / 6–20 Owl"],
      ["chance,name / 1/2,Rat / 1/3,Owl / 1 in 6,Elk", "1d6: 1–3 Rat / 4–5 Owl / 6 Elk"],
      ["Beasts\tOdds / Name\tWeight / Rat\t3 / Owl\t1", "1d4: 1–3 Rat / 4 Owl"],
      ["No,Item,Weight / 1,Rope,10 / 2,Axe,4", "1d2: 1 Rope\nWeight: 10 / 2 Axe\nWeight: 4"],
    ],
    cells: [
      [
        "Cost,Result,Roll / 90,Ale,1-2 / 2.5,Pie,3 / 30,Bed,4",
        "1d4: 1–2 Ale\nCost: 90 / 3 Pie\nCost: 2.5 / 4 Bed\nCost: 30",
      ],
      [
        "Sky,,Notes / Roll,Result,Wind / 1,Rain,Low / 2,Sun,High",
        "1d2: 1 Rain\nWind: Low / 2 Sun\nWind: High",
      ],
      ["d6,Sky / 1-2,Rain / 3-4,Sun / d6,Sky / 5-6,Fog", "1d6: 1–2 Rain / 3–4 Sun / 5–6 Fog"],
      ["1 Ash / 2\tElm / 3\tFir / 4\tOak / 5\tYew", "1d5: 1 Ash / 2 Elm / 3 Fir / 4 Oak / 5 Yew"],
      [
        "Beast,Coast,Hills / Crab,1-3,— / Goat,—,1-2 / Gull,4,3-4",
        "1d4: 1–3 Crab / 4 Gull",
        "1d4: 1–2 Goat / 3–4 Gull",
      ],
      ['"Salt, pepper and ash", / "A ""lucky"" coin",', '1d2: 1 Salt, pepper and ash / 2 A "lucky" coin'],
      ["Roll;Result / 1-3;Rain, heavy / 4;Sun", "1d4: 1–3 Rain, heavy / 4 Sun"],
      ["min,max,text / 1,3,Rain / 4,4,Sun", "1d4: 1–3 Rain / 4 Sun"],
      ["name,weight / Rat,9 / Troll,1", "1d10: 1–9 Rat / 10 Troll"],
      ["d2\tTree\tBark / 1.\tAsh\tGrey / 2.\tElm\tRough", "1d2: 1 Ash\nBark: Grey / 2 Elm\nBark: Rough"],
      ["d6,Sky / 2-Jan,Rain / 4-Mar,Sun / 5-6,Fog", "1d6: 1–2 Rain / 3–4 Sun / 5–6 Fog"],
    ],
    Markdown: [
      [
        "| d2 | Who | / |-|-| / | 1 | Meet [[Baron Vex\\|the Baron]] | / | 2 | {a|b} **now** |",
        "1d2: 1 Meet the Baron / 2 {a|b} now",
      ],
      [
        "| d4 | Tree | d4 | Tree | / |-|-|-|-| / | 1 | Ash | 3 | Oak | / | 2 | Elm | 4 | Yew |",
        "1d4: 1 Ash / 2 Elm / 3 Oak / 4 Yew",
      ],
      [
        "| d2 | Tree | d2 | Bird | / |-|-|-|-| / | 1 | Ash | 1 | Owl | / | 2 | Elm | 2 | Jay |",
        "1d2: 1 Ash / 2 Elm",
        "1d2: 1 Owl / 2 Jay",
      ],
      ["| d4 | 1 | 2-3 | 4 | / |-|-|-|-| / | Tree | Ash | Elm | Oak |", "1d4: 1 Ash / 2–3 Elm / 4 Oak"],
    ],
    Foundry: [
      [
        foundry({
          formula: "1d10",
          results: [
            { range: [1, 9], weight: 1, text: "Rat" },
            { range: [10, 10], weight: 1, text: "Troll" },
          ],
        }),
        "1d10: 1–9 Rat / 10 Troll",
      ],
      [
        foundry({
          formula: "1",
          results: [
            {
              range: [1, 2],
              name: "Den",
              description: "<p>[[1d6]] @UUID[Actor.x]{rats} &amp; [[/r 1d4]] bats, [[/save dex 12]]</p>",
            },
          ],
        }),
        "1d2: 1–2 Den\n[[1d6]] rats & 1d4 bats, dex 12 save",
      ],
    ],
  }),
)("%s", (_, cases) => {
  test.each(cases)("reads %j", (text, ...expected) => {
    expect(tablesOf(read(text)).map(brief)).toEqual(expected);
    expect(tablesOf(read(`\uFEFF${text.replaceAll(" / ", "\r\n")}\r\n`)).map(brief)).toEqual(expected);
  });
});

test("row numbers can be read as weights, on request", () => {
  const findings = read("1\tOwl / 2\tFox / 3\tElk / 4\tBat");
  const [{ marks, allWays }] = findings.sections;
  const { id } = allWays().options.find(({ label }) => label.includes("weights"));
  const choices = { pins: [], answers: {}, sections: [{ marks, reading: id, tables: {} }] };
  expect(asked(findings)).toEqual([]);
  expect(tablesOf(read("1\tOwl / 2\tFox / 3\tElk / 4\tBat", "", choices)).map(brief)).toEqual([
    "1d10: 1 Owl / 2–3 Fox / 4–6 Elk / 7–10 Bat",
  ]);
});

test.each([
  ["d4 Rumour / 1-2 Gold / 3-4 Ghost / 5-6 Dragon", /5–6 cannot be rolled/, "1d6"],
  ["d6 Sky / 1-2 Rain / 5-6 Sun", /no row for 3–4/],
  ["d6 Sky / 1-4 Rain / 4-6 Sun", /Overlap at 4/],
  ["1 Caf\uFFFD / 2 Inn", /in 1: .*UTF-8/],
])("%j is pointed out", (text, problem, betterDie) => {
  expect(reviewTable(tablesOf(read(text))[0])).toEqual({
    problems: [expect.stringMatching(problem)],
    betterDie,
  });
});

test("a column of ranges is named by its header", () => {
  const found = tablesIn(read("Beast,Coast,Hills / Crab,1-3,— / Goat,—,1-2 / Gull,4,3-4"));
  expect(found.map(({ table, notes }) => [table.name, notes])).toEqual([
    ["Coast", []],
    ["Hills", []],
  ]);
});

test("the row above twenty unnumbered rows is their header", () => {
  const findings = read(`mild,wild\n${"Sneeze,Explode\n".repeat(20)}`, "surge.csv");
  expect([tablesOf(findings)[0].die, findings.roles[0]]).toEqual(["1d20", "heading"]);
});

test("reads the most rows, the most tables and a huge line", () => {
  const many = (length, line) => Array.from({ length }, (_, index) => line(index + 1)).join("\n");
  expect(tablesIn(findTables(many(50_000, (row) => `${row} Owl`)))[0].table.die).toBe("1d50000");
  expect(tablesIn(findTables(many(20_000, (table) => `d2 T${table}\n1 Owl\n2 Fox\n`)))).toHaveLength(20_000);
  expect(tablesIn(findTables("word ".repeat(1e6)))[0].notes).toEqual([expect.stringMatching(/Only one row/)]);
}, 30_000);

test("lines outside the table are listed", () => {
  expect(
    read("Roll when the party rests. /  / d2 Sky / 1 Rain / 2 Sun /  / Page 12 of the guide.").roles,
  ).toEqual(["out", undefined, "heading", "first", "row", undefined, "out"]);
});

test.each([
  ['{"name":"Loot","rows":[]}', /No rows were found/],
  ['{"name":"Loot","results":[', /cut off/],
  ["%PDF-1.7", /PDF.*paste/],
  ["PK\x03\x04", /workbook.*CSV/],
  ['1,Owl / 2,"Fox / 3,Elk', /quotation mark/],
  [`| d2 | Who | / |-|-| / ${"|".repeat(5e6)}`, /200 columns/],
  ["Row\n".repeat(50_001), /50,000 rows/],
])("refuses what it cannot read, case %#", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.each(["Roll,Result\n", "Name\tWeight\n"])("the header %j alone is pointed out", (text) => {
  expect(tablesIn(read(text, "empty.csv"))[0].notes).toEqual([expect.stringMatching(/Only one row/)]);
});

test("any text gives rollable tables or a message", () => {
  const piece = fc.constantFrom(
    ...'0123 \n\n\n\t|,;-–"#*[]{}`\\+.'.split(""),
    "00",
    "d6",
    "2d6",
    "Owl",
    "fox",
    " or less",
    "|---|",
    "dice: ",
    "99999999",
    "<b>",
  );
  const property = fc.property(
    fc.string({ unit: piece, maxLength: 40, size: "max" }),
    fc.constantFrom("", "a.csv", "a.md"),
    (text, name) => {
      try {
        return tablesIn(findTables(text, name)).every(
          ({ table }) =>
            isDice(table.die) &&
            reviewTable(table) &&
            table.rows.every(({ min, max }) => Number.isInteger(min) && min <= max),
        );
      } catch (error) {
        if (error instanceof Unreadable) return true;
        throw error;
      }
    },
  );
  fc.assert(property, { seed: 5, numRuns: 10_000 });
});
