// Each sample is the least form of a misread. The right values in expected.json are model-labelled.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { asked, findTables, oneTapAway, tablesOf } from "../support/importing.js";

const sample = (name) => readFileSync(new URL(`../fixtures/tables/${name}`, import.meta.url), "utf8");

/** Where the layout of the other columns is free, a row need only hold these words. */
const LOOSE = ["ragged.csv", "wrong-key-column.csv"];

const matcherFor = (file, { name, dice, rows }) => ({
  name: name ?? expect.any(String),
  die: dice,
  rows: rows.map(([min, max, text]) => ({
    min,
    max,
    text: LOOSE.includes(file)
      ? expect.stringMatching(new RegExp(text.split(/\n| · /).join(".*"), "s"))
      : text,
  })),
});

const cases = Object.entries(JSON.parse(sample("expected.json")));

test.each(cases.filter(([, { tables }]) => tables.length))("%s", (file, { tables, ask }) => {
  const read = (choices) =>
    tablesOf(findTables(sample(file), file, choices)).filter(({ die }) => die !== "1d1");
  const expected = tables.map((table) => matcherFor(file, table));
  const findings = findTables(sample(file), file);
  if (ask) expect([undefined, ...oneTapAway(findings)].map(read)).toContainEqual(expected);
  else expect(read()).toEqual(expected);
  if (!ask && !/subheading|ragged|wrong-key/.test(file)) expect(asked(findings)).toEqual([]);
  // A paste has no file name to go by.
  const rowsOf = (findings) => tablesOf(findings).map(({ rows }) => rows);
  expect(rowsOf(findTables(sample(file).replaceAll("\n", "\r\n")))).toEqual(rowsOf(findings));
});

test("a Foundry table that lists only its rows' ids is refused", () => {
  expect(() => findTables(sample("foundry-result-ids.json"))).toThrow(/only the ids of its rows/);
});

test("columns that are combined also roll as one thing", () => {
  const { name, rows } = tablesOf(findTables(sample("columns-combined.md"))).at(-1);
  expect([name, rows[0].text]).toEqual(["Inn names", "[[First]] [[Second]]"]);
  expect(asked(findTables(sample("columns-combined.md").replace(/Roll.*/, "")))).toHaveLength(1);
});
