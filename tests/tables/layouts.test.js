// Prints random tables the ways that books, spreadsheets and sites do, and reads them back.
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { asked, findTables, tablesOf } from "../support/importing.js";

const WORDS =
  "the a of with under old wet heron lantern ferry broken singing goblin bell marsh carries hides silver door and".split(
    " ",
  );
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const word = fc.constantFrom(...WORDS);
const laterWord = fc.oneof(
  { weight: 12, arbitrary: word },
  fc.constantFrom("3", "15", "2d6", "Odile", "mud,"),
);
const text = fc
  .tuple(word, fc.array(laterWord, { maxLength: 22, size: "max" }), word)
  .map(([first, middle, last]) => capital([first, ...middle, last].join(" ")));

const DICE = [
  ["1d4", 1, 4],
  ["1d6", 1, 6],
  ["1d12", 1, 12],
  ["1d20", 1, 20],
  ["2d6", 2, 12],
  ["1d100", 1, 100],
];

const table = (name) =>
  fc.constantFrom(...DICE).chain(([die, low, high]) =>
    fc
      .tuple(
        fc.uniqueArray(fc.integer({ min: low, max: high - 1 }), {
          minLength: 3,
          maxLength: Math.min(12, high - low),
        }),
        fc.array(text, { minLength: 13, maxLength: 13 }),
        fc.constantFrom("", "."),
      )
      .map(([cuts, texts, stop]) => {
        const tops = [...cuts.toSorted((a, b) => a - b), high];
        const rows = tops.map((max, at) => ({
          min: at ? tops[at - 1] + 1 : low,
          max,
          text: texts[at] + stop,
        }));
        return { name, die, rows };
      }),
  );

const style = fc.record({
  dash: fc.constantFrom("-", "–"),
  mark: fc.constantFrom(" ", ". ", ": ", ") ", "\t"),
  width: fc.integer({ min: 44, max: 80 }),
  furniture: fc.constantFrom(
    [],
    ["41"],
    ["Page 12 of 90"],
    ["Chapter 3 | Roads 41", "42 Chapter 3 | Roads"],
    ["17", "THE MARSH BOOK"],
  ),
  breakAfter: fc.nat(2),
  prose: fc.constantFrom([], ["", "Use these tables only when the river is high, and never twice in a day."]),
});

const key = ({ min, max }, { dash }) => (min === max ? `${min}` : `${min}${dash}${max}`);
const short = (die) => die.replace(/^1/, "");
const cells = (table, style) => [
  [short(table.die), table.name],
  ...table.rows.map((row) => [key(row, style), row.text]),
];

function wrap(line, width) {
  const lines = [""];
  for (const piece of line.split(" "))
    if (lines.at(-1).length + piece.length >= width) lines.push(piece);
    else lines.push(`${lines.pop()} ${piece}`.trim());
  return lines;
}

const page = (table, style, print) => [
  table.name,
  `${short(table.die)} Result`,
  ...table.rows.flatMap((row, at) => [...print(row), ...(at === style.breakAfter ? style.furniture : [])]),
  ...style.prose,
];

const LAYOUTS = {
  lines: (table, style) => page(table, style, (row) => [key(row, style) + style.mark + row.text]),
  wrapped: (table, style) =>
    page(table, style, (row) => wrap(key(row, style) + style.mark + row.text, style.width)),
  "numbers on their own lines": (table, style) => page(table, style, (row) => [key(row, style), row.text]),
  CSV: (table, style) => [Papa.unparse(cells(table, style))],
  semicolons: (table, style) => [Papa.unparse(cells(table, style), { delimiter: ";" })],
  tabs: (table, style) => cells(table, style).map((row) => row.join("\t")),
  Markdown: (table, style) => [
    `## ${table.name}`,
    "",
    ...cells(table, style)
      .map((row) => `| ${row.join(" | ")} |`)
      .toSpliced(1, 0, "|---|---|"),
    ...style.prose,
  ],
  HTML: (table, style) => [
    `<h2>${table.name}</h2><table>`,
    ...cells(table, style).map((row) => `<tr><td>${row.join("<td>")}`),
    `</table><p>${style.prose.join("")}</p>`,
  ],
};

const tables = fc
  .subarray(["Marsh Omens", "Ferry Trouble", "Lost Cargo"], { minLength: 1 })
  .chain((names) => fc.tuple(...names.map(table)));

test.each(Object.entries(LAYOUTS))(
  "%s gives the same tables, or a question",
  (_, print) => {
    const RUNS = Number(process.env.RUNS ?? 200);
    let right = 0;
    const property = fc.property(tables, style, (tables, style) => {
      const printed = tables.map((table) => print(table, style).join("\n")).join("\n\n");
      const findings = findTables(printed);
      const isRight = JSON.stringify(tablesOf(findings)) === JSON.stringify(tables);
      right += Number(isRight);
      if (!asked(findings).length) expect(tablesOf(findings), printed).toEqual(tables);
    });
    fc.assert(property, { seed: 12, numRuns: RUNS });
    expect(right / RUNS).toBeGreaterThanOrEqual(0.95);
  },
  30_000,
);
