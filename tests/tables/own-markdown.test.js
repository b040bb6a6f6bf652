import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toMarkdown } from "../../src/tables/export/markdown.ts";
import { findTables, readBundles, tablesIn } from "../../src/tables/import/index.ts";
import { OWN_MARK } from "../../src/tables/own-markdown.ts";

const starter = readFileSync(new URL("../../bundled/starter.md", import.meta.url), "utf8");

test("the Starter collection reads the same as a player's Markdown and to the letter", () => {
  const [bundle] = readBundles(starter, "starter.md");
  expect([bundle]).toEqual(readBundles(`${OWN_MARK}\n${starter}`));
  expect(bundle.tables).toHaveLength(starter.match(/^\|---/gm).length);
  expect(bundle.procedures).toHaveLength(starter.match(/^## Procedure:/gm).length);
  const findings = findTables(starter);
  expect([findings.questions, tablesIn(findings).flatMap(({ notes }) => notes)]).toEqual([[], []]);
});

const piece = fc.constantFrom(
  ..."\"',;:|\\*_`<>&#=+-@{}[]~ \n\t\u00A0\u00AD".split(""),
  ..."Owl|e\u0301|ﬁ|12|d6|<br>|&#32;|[[1d6]]|[[Other + (a)]]|Roll on Other|Procedure: |-->".split("|"),
);
const text = fc.string({ unit: piece, maxLength: 6 });
const words = text.filter(Boolean);
const row = fc
  .tuple(fc.integer({ min: -20, max: 2000 }), fc.nat(4), text, fc.constantFrom("above", "below", undefined))
  .map(([min, width, text, open]) =>
    open ? { min, max: min, text, open } : { min, max: min + width, text },
  );
const named = { name: words, alias: words };
const table = fc.record(
  {
    ...named,
    die: fc.constantFrom("1d20", "2d6", "1d66", "1d20 + (rank)"),
    rows: fc.array(row, { maxLength: 4 }),
    noRepeats: fc.constant(true),
  },
  { requiredKeys: ["name", "die", "rows"] },
);
const procedure = fc.record(
  { ...named, text: fc.constantFrom("", "- If 30%:\n  - Say: a | b *c*") },
  { requiredKeys: ["name", "text"] },
);
const bundle = fc.record({
  collection: fc.record({ name: words, credit: words, licence: words }, { requiredKeys: ["name"] }),
  tables: fc.array(table, { minLength: 1, maxLength: 3 }),
  procedures: fc.array(procedure, { maxLength: 2 }),
});

test("whatever is written comes back to the letter", () => {
  const property = fc.property(fc.array(bundle, { minLength: 1, maxLength: 2 }), (bundles) => {
    expect(readBundles(toMarkdown(bundles))).toEqual(bundles);
  });
  fc.assert(property, { seed: 14, numRuns: 500 });
});

test("a sent file that has been added to keeps its collection, credit and aliases", () => {
  const rows = [{ min: 1, max: 2, text: "[[Gems #1]] *" }];
  const sent = {
    collection: { name: "Fen", credit: "A. N." },
    procedures: [],
    tables: [{ name: "Gems", alias: "Gems #1", die: "1d2", rows }],
  };
  const [{ collection, tables }] = readBundles(`${toMarkdown([sent])}\n## Birds\n1. Coot\n2. Rail\n`);
  expect([collection, tables[0], tables[1].name]).toEqual([sent.collection, sent.tables[0], "Birds"]);
});
