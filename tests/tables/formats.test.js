// Other forms of each kind that the samples show once.
import { describe, expect, test } from "vitest";
import { around, NO_CHOICES } from "../../src/tables/import/choices.ts";
import { linkAll, readSource, tablesIn } from "../../src/tables/import/index.ts";
import { asked, brief, oneTapAway, read, tablesOf } from "../support/importing.js";

const json = JSON.stringify;
const named = (findings) => tablesOf(findings).map((table) => `${table.name} ${brief(table)}`);
const notesOf = (findings) =>
  [...findings.notes, ...tablesIn(findings).flatMap(({ notes }) => notes)].join("\n");
const rolldeo = (tables, templates) =>
  json({ metadata: { name: "Fen", specVersion: "1.0" }, tables, templates });

describe.each(
  Object.entries({
    text: [
      ["d6 Mood / -3--2 Riot / -1-0 Sulk / 1-6 Calm", "Mood 1d6: −3 to −2 Riot / −1 to 0 Sulk / 1–6 Calm"],
      ["2d4 Sky / 2-5 Rain / 6,8 Sun / 7 Fog", "Sky 2d4: 2–5 Rain / 6 Sun / 7 Fog / 8 Sun"],
      [
        "d6 Sky / 1 Rain / 2 Sun / 5 Hail / 3 Fog / 4 Wind / 6 Snow",
        "Sky 1d6: 1 Rain / 2 Sun / 5 Hail / 3 Fog / 4 Wind / 6 Snow",
      ],
      ["00 Comet / 01-60 Rain / 61-99 Sun", "New table 1d100: 100 Comet / 1–60 Rain / 61–99 Sun"],
      ["d2 Find / 1 And under it, a coin / 2 A rat", "Find 1d2: 1 And under it, a coin / 2 A rat"],
      ["d1 Colour / 1 Red /  / d2 Hat / 1 Cap / 2 Hood", "Colour 1d1: 1 Red", "Hat 1d2: 1 Cap / 2 Hood"],
      [
        "1. Calm / 2. Curse / - 1 Warts / - 2 Fleas / - 3 Gout / 3. Wound / - 1 Arm / - 2 Leg / - 3 Eye / 4. Death",
        "New table 1d4: 1 Calm / 2 Curse\n[[Curse]] / 3 Wound\n[[Wound]] / 4 Death",
        "Curse 1d3: 1 Warts / 2 Fleas / 3 Gout",
        "Wound 1d3: 1 Arm / 2 Leg / 3 Eye",
      ],
      [
        'Thieves / "Cut a purse, and run", / "Pick a lock", / "Case a house", / "Fence it", /  / Priests / "Bless, then beg", / "Dig a grave", / "Ring a bell", / "Sell a relic",',
        "Thieves 1d4: 1 Cut a purse, and run / 2 Pick a lock / 3 Case a house / 4 Fence it",
        "Priests 1d4: 1 Bless, then beg / 2 Dig a grave / 3 Ring a bell / 4 Sell a relic",
      ],
      [
        "Name: first + last / d2\tFirst\tLast / 1\tAda\tCoot / 2\tBo\tRail",
        "First 1d2: 1 Ada / 2 Bo",
        "Last 1d2: 1 Coot / 2 Rail",
        "Name 1d1: 1 [[First]] [[Last]]",
      ],
      [
        "d4 Loot / 1 Roll on Gems. / 2 Roll twice on the gems table / 3 Add 1 to your roll on Gems / 4 Roll on Coins /  / d2 Gems / 1 Jet / 2 Opal",
        "Loot 1d4: 1 [[Gems]]. / 2 [[2 x Gems]] / 3 Add 1 to your roll on Gems / 4 Roll on Coins",
        "Gems 1d2: 1 Jet / 2 Opal",
      ],
    ],
    HTML: [
      [
        `<div role="navigation"><ul><li>Home<li>Blog<li>Shop</ul></div><table><tr><th colspan=2>Tolls<tr><td>d4<td>Toll<tr><td rowspan=2>1-3<td>A coin<tr><td>and a song<tr><td>4<td><p>A *favour*<p>Or 2 &lt; 3</table>`,
        "Tolls 1d4: 1–3 A coin and a song / 4 A *favour*\nOr 2 < 3",
      ],
      [
        "<table><tr><td><h3>Birds</h3><ol start=2><li>Coot<li>Rail<li>Teal</ol></table>",
        "Birds 1d3 + 1: 2 Coot / 3 Rail / 4 Teal",
      ],
    ],
    JSON: [
      [json(["Owl", "Fox"]), "New table 1d2: 1 Owl / 2 Fox"],
      [
        json({ Sky: { "1-3": "Rain", 4: "Sun" }, Land: ["Bog", "Moor"] }),
        "Sky 1d4: 1–3 Rain / 4 Sun",
        "Land 1d2: 1 Bog / 2 Moor",
      ],
      [
        json([
          { text: "Ebb", max: 4, min: 1 },
          { text: "Flood", max: 6, min: 5 },
        ]),
        "New table 1d6: 1–4 Ebb / 5–6 Flood",
      ],
      [
        json({
          title: "Sky",
          rows: [
            { roll: [2, 7], result: "Rain" },
            { roll: [8, 12], result: "Sun" },
          ],
        }),
        "Sky 2d6: 2–7 Rain / 8–12 Sun",
      ],
      [
        json({
          name: "Sky",
          results: [
            { weight: 3, text: "Rain" },
            { weight: 1, text: "Sun" },
          ],
        }),
        "Sky 1d4: 1–3 Rain / 4 Sun",
      ],
      [json({ Rain: 3, Sun: 1 }), "New table 1d4: 1–3 Rain / 4 Sun"],
      [
        json({
          name: "T",
          formula: "1d1",
          results: [{ range: [1, 1], text: "Caf&eacute;&nbsp;&mdash;&#x20;[[5d10cs>=8]]" }],
        }),
        "T 1d1: 1 Café — [[5d10>=8]]",
      ],
      [
        rolldeo(
          [
            {
              id: "b",
              name: "Birds",
              entries: [
                { value: "coot", range: [1, 3] },
                { value: "rail", range: [4, 4] },
              ],
            },
          ],
          [{ id: "f", name: "Flock", pattern: "{{dice:1d4*b}} and {{b}}" }],
        ),
        "Birds 1d4: 1–3 coot / 4 rail",
        "Flock 1d1: 1 [[1d4 x Birds]] and [[Birds]]",
      ],
    ],
    "other programs": [
      [
        "!import-table-item --Catch --<%%91%%><%%91%%>2t[Fish]<%%93%%><%%93%%> --1 -- / !import-table-item --Fish --[[5d10>8]] eels --2 --",
        "Catch 1d1: 1 [[2 x Fish]]",
        "Fish 1d2: 1–2 [[5d10>=8]] eels",
      ],
      [
        "Table: Sky / Type: Lookup / Roll: 2d6 / 2-7:Rain for {1d4} days / 8-12:[@2 Wind] / Table: Wind / Gale / Calm",
        "Sky 2d6: 2–7 Rain for [[1d4]] days / 8–12 [[2 x Wind]]",
        "Wind 1d2: 1 Gale / 2 Calm",
      ],
      [
        "footer /   {import:footer} / output /   {2-5} [beast.bird] / beast /   bird^3 /     coot /     rail /   eel",
        "output 1d1: 1 [[1d4 + 1]] [[beast.bird]]",
        "beast 1d4: 1–3 [[beast.bird]] / 4 eel",
        "beast.bird 1d2: 1 coot / 2 rail",
      ],
    ],
  }),
)("%s", (_, cases) => {
  test.each(cases)("reads %j", (text, ...expected) => expect(named(read(text))).toEqual(expected));
});

test.each([
  ["d9999999 Sky / 1 Rain / 2 Sun", /d9999999, cannot be rolled.*d2 instead/],
  [json({ origin: ["#bird.capitalize#"], bird: ["coot"] }), /cannot carry over “#bird.capitalize#”/],
  ["output /   a {red|blue} [bird] / bird /   coot", /cannot carry over “\{red\|blue\}”/],
  [rolldeo([{ id: "a", entries: [{ value: "{{$gold}}" }] }]), /cannot carry over “\{\{\$gold\}\}”/],
  [
    json({ name: "T", formula: "1d1", results: [{ range: [1, 1], text: "[[1d6x5]]" }] }),
    /cannot roll “1d6x5”/,
  ],
  [json({ about: "Birds of the fen", birds: ["Coot", "Rail"] }), /left out: “about”/],
  ["d2 Loot / 1 [[Gems]] / 2 Dust", /“Gems”, not found/],
])("what is not carried over from %j is named", (text, note) => expect(notesOf(read(text))).toMatch(note));

test.each([
  ["[".repeat(100_000) + "]".repeat(100_000), /nested more than 40/],
  [`{"name":"T","results":[${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}]}`, /nested more than 40/],
  [`<table>${"<div>".repeat(5000)}</table>`, /nested too deeply/],
  ["tables: /   - name: Sky /     rows: /       - min: 1", /YAML.*Convert it to JSON/],
])("refuses case %# with its cause", (text, message) => expect(() => read(text)).toThrow(message));

test("one answer settles every table with the same columns", () => {
  const text = json({
    Land: [
      ["Dry", "Moor"],
      ["Wet", "Bog"],
    ],
    Sky: [
      ["Pale", "Haze"],
      ["Red", "Glow"],
    ],
  });
  expect(oneTapAway(read(text)).map((choices) => tablesOf(read(text, "", choices)).length)).toEqual(
    expect.arrayContaining([2, 4, 6]),
  );
  expect(asked(read(text))).toHaveLength(2);
});

test("Foundry tables in separate files link by id", () => {
  const table = (_id, name, result) =>
    readSource({ text: json({ _id, name, formula: "1d1", results: [{ range: [1, 1], ...result }] }) });
  const files = [
    table("a", "Hoard", { text: "Some @UUID[RollTable.b]{stones}" }),
    table("b", "Gems", { text: "Jet" }),
  ];
  linkAll(files);
  expect(named(files[0])).toEqual(["Hoard 1d1: 1 Some [[Gems]]"]);
});

test("a line keeps its role when lines are added above it, or its own words change", () => {
  const lines = ["Owl", "Fox", "Elk", "Bat"];
  const choices = { ...NO_CHOICES, pins: [{ line: 2, around: around(lines, 2), role: "out" }] };
  expect(named(read("Cat / Dog / Owl / Fox / Elk / Bat", "", choices))).toEqual([
    "New table 1d5: 1 Cat / 2 Dog / 3 Owl / 4 Fox / 5 Bat",
  ]);
  expect(named(read("Owl / Fox / Moose / Bat", "", choices))).toEqual([
    "New table 1d3: 1 Owl / 2 Fox / 3 Bat",
  ]);
});
