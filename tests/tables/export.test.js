import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { builtIns } from "../../src/app/library.ts";
import { exportFiles } from "../../src/tables/export.ts";
import { findTables } from "../../src/tables/import/index.ts";
import { tidy } from "../../src/tables/import/rich-text.ts";
import { draftOf } from "../../src/tables/table.ts";
import { tablesOf } from "../support/importing.js";

const piece = fc.constantFrom(
  ..."\"',;|\\*_`<>&#=+-@{}~ \n".split(""),
  "Owl",
  "é",
  "12",
  "2d6",
  "<b>",
  "&amp;",
  "[a](b)",
  "[[1d6]]",
  "[[Other]]",
);
const text = fc.string({ unit: piece, minLength: 1, maxLength: 8 }).map(tidy).filter(Boolean);

const anyTable = fc
  .record({
    name: text.map((name) => `Table ${name.replaceAll("\n", " ")}`),
    die: fc.constantFrom("1d20", "2d6", "1d100", "1d4-3"),
    noRepeats: fc.constantFrom(true, undefined),
    start: fc.integer({ min: -3, max: 2 }),
    isOpen: fc.boolean(),
    spans: fc.array(fc.tuple(fc.nat(3), text), { minLength: 1, maxLength: 6 }),
  })
  .map(({ start, spans, isOpen, ...table }) => {
    let next = start;
    const rows = spans.map(([width, text]) => {
      next += width + 1;
      return { min: next - width - 1, max: next - 1, text };
    });
    return {
      ...table,
      rows: isOpen ? [...rows, { min: next, max: next, text: "Top", open: "above" }] : rows,
    };
  });

const exported = (tables, format) =>
  exportFiles([{ tables, procedures: [] }], format).map(({ text }) => text);
const roundTrip = (tables, format) =>
  exported(tables, format).flatMap((text) => tablesOf(findTables(text, `tables.${format}`)));

test.each(["md", "csv", "json"])("export to %s then import is the identity", (format) => {
  const property = fc.property(
    fc.uniqueArray(anyTable, {
      minLength: 1,
      maxLength: 3,
      selector: ({ name }) => name.replace(/\s+/g, " "),
    }),
    (tables) => {
      expect(roundTrip(tables, format)).toEqual(tables);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1000 });
});

test.each(["md", "csv", "json"])("the built-in tables keep their rows through %s", (format) => {
  const tables = [...builtIns.values()].map(({ table }) => draftOf(table));
  expect(roundTrip(tables, format)).toEqual(tables);
});

test("no CSV cell can become a formula", () => {
  const texts = ["=1+1", "+2", "-3\nmore", "@SUM(A1)", "＝1", "＋2", "－3", "＠A"];
  const table = {
    name: "=Name",
    die: "1d8-3",
    rows: texts.map((text, at) => ({ min: at - 2, max: at - 2, text })),
  };
  const cells = Papa.parse(exported([table], "csv")[0].trim()).data.flat();
  expect(cells).toHaveLength(18);
  expect(cells.filter((cell) => /^[=+\-@＝＋－＠]/.test(cell))).toEqual([]);
  expect(roundTrip([table], "csv")).toEqual([table]);
});

test("Foundry gets one table to a file, with no type, its own dice and a top for an open row", () => {
  const rows = [
    { min: 2, max: 9, text: "[[1d6!]] and [[5d10>=8]] and [[2d6/2]]" },
    { min: 10, max: 10, open: "above", text: "[[Gems]]" },
  ];
  const files = exported(
    [
      { name: "A", die: "2d6", rows },
      { name: "Gems", die: "1d66", rows: [] },
    ],
    "json",
  );
  const [first, second] = files.map((text) => JSON.parse(text));
  expect(first.results.map(({ type, range, text }) => [type, range, text])).toEqual([
    [undefined, [2, 9], "[[1d6x]] and [[5d10cs>=8]] and [[floor(2d6 / 2)]]"],
    [undefined, [10, 12], "@RollTable[Gems]"],
  ]);
  expect(second.formula).toBe("1d6 * 10 + 1d6");
});
