import "fake-indexeddb/auto";
import { afterAll, expect, test } from "vitest";
import { bundled, catalogue } from "../../src/app/bundled.ts";
import { entryOn } from "../../src/app/card.ts";
import { findTable, library } from "../../src/app/library.ts";
import { meet, needLibrary, needRollables } from "../../src/app/preparing.ts";
import { addProcedure } from "../../src/app/procedures.ts";
import { roll } from "../../src/app/rolling.ts";
import { ruleFor } from "../../src/app/rules.ts";
import { withDefaults } from "../../src/engine/inputs.ts";
import { textsOf } from "../../src/engine/linked.ts";
import { linkProblemsIn } from "../../src/engine/procedure/link-problems.ts";
import { mistakesIn } from "../../src/engine/procedure/mistakes.ts";
import { run } from "../../src/engine/run.ts";
import { isTable } from "../../src/engine/scene.ts";
import { otherTabs } from "../../src/storage/sync.ts";
import { reviewTable } from "../../src/tables/review.ts";
import { linksIn, plainText } from "../../src/tables/text.ts";
import { oracleBooks } from "../../tools/bundled-tables.ts";
import { allParts, procedure, seeded } from "../support/play.js";

afterAll(() => otherTabs.close());

const loaded = () => [...new Set([...bundled.value.values()].map(({ collection }) => collection))];
const MARKUP = /\[|\]|\{\{|\}\}|\*|__|<\w|id:|datasworn|oracles\/|\uFFFC|undefined|NaN| #\d/;

async function everything() {
  await meet(needLibrary);
  await meet(needRollables(catalogue.value.listings.map(({ id }) => id)));
  return [...bundled.value.values()];
}

test("a collection is loaded only once something leads to it, by id or by a choice in a name", async () => {
  await roll("table/bundled.classic.turning_point.mystic_backlash");
  expect(entryOn("table/bundled.classic.turning_point.mystic_backlash").result.headline).toBeTruthy();
  expect(loaded()).toEqual(["bundled.classic"]);

  await meet(needLibrary);
  expect(library.value.called("Gems")).toMatchObject([{ id: "bundled.starter.gems" }]);
  expect(loaded()).toEqual(["bundled.classic"]);

  const id = addProcedure(procedure("Sky", "- Ask season: Spring, Winter", "- Today: [[(season) weather]]"));
  await roll(`procedure/${id}`);
  expect(loaded()).toEqual(["bundled.classic", "bundled.starter"]);
  expect(entryOn(`procedure/${id}`).result.notes).toEqual([]);
});

test("each collection is whole, with its credit, and each id is used once", async () => {
  const all = await everything();
  const count = (id) => all.filter(({ collection }) => collection === id).length;
  expect(catalogue.value.collections.map(({ id, credit, licence }) => [count(id), credit, licence])).toEqual([
    [34, undefined, undefined],
    [38, "Shawn Tomkin", "CC BY 4.0"],
    [48, "Shawn Tomkin", "CC BY 4.0"],
    [262, "Shawn Tomkin", "CC BY 4.0"],
  ]);
  expect(all.length).toBe(catalogue.value.listings.length);
});

test("no row or step has a gap, a mistake, a loose link or raw markup", async () => {
  const faults = (await everything()).flatMap((item) => {
    const problems = isTable(item)
      ? reviewTable(item).problems
      : [...mistakesIn(item.steps), ...linkProblemsIn(item, library.value)];
    const loose = textsOf(item)
      .flatMap(linksIn)
      .filter(({ target, name }) => !bundled.value.has(target) && (isTable(item) || !name.includes("(")));
    const raw = textsOf(item)
      .map((text) => plainText(text, (id) => library.value.byId(id).name))
      .filter((text) => !text || MARKUP.test(text));
    return [...problems, ...loose, ...raw].map((fault) => [item.id, fault]);
  });
  expect(faults).toEqual([]);
});

test("every one rolls to finished words, with each of its choices", async () => {
  const faults = [];
  for (const item of await everything()) {
    const rule = ruleFor(item);
    for (let seed = 0; seed < 60; seed++) {
      const picks = rule.inputs.flatMap(({ key, options, score, typical }) =>
        options || score ? [[key, options ? options[seed % options.length] : typical]] : [],
      );
      const values = withDefaults(rule, Object.fromEntries(picks));
      const scene = { values, kept: [], slots: {}, library: library.value, drawn: () => new Set() };
      const { result, fault } = run(rule, scene, { answers: {}, random: seeded(seed) });
      const words = [result.headline, ...result.lines, ...allParts(result).map(({ text }) => text)].join(
        "\n",
      );
      const notes = result.notes.filter((note) => /missing|damaged|are called|limit|no row/i.test(note));
      if (fault || result.prompt || !result.headline || notes.length || MARKUP.test(words))
        faults.push([item.id, fault, words, notes]);
    }
  }
  expect(faults).toEqual([]);
});

test("an oracle's links and multiple rolls are followed", async () => {
  await everything();
  const rows = findTable("bundled.starforged.characters.goal").rows;
  expect(rows.at(-1).again.times).toBe(2);
  expect(linksIn(rows.at(-2)).map(({ target }) => target)).toEqual([
    "bundled.starforged.core.action",
    "bundled.starforged.core.theme",
  ]);
});

test("an oracle under any other licence stops the build, and a column has its collection's", () => {
  const [free, bound] = ["by", "by-nc-sa"].map(
    (terms) => `https://creativecommons.org/licenses/${terms}/4.0`,
  );
  const column = {
    _id: "book/oracles/moods/calm",
    name: "Calm",
    rows: [{ min: 1, max: 100, text: "Still" }],
  };
  const book = (license) => ({
    _id: "book",
    title: "Book",
    license: free,
    oracles: { moods: { name: "Moods", _source: { license }, contents: { calm: column } } },
  });
  expect(oracleBooks([book(free)])[0].drafts).toMatchObject([{ id: "bundled.book.moods.calm" }]);
  expect(() => oracleBooks([book(bound)])).toThrow(/book\/oracles\/moods\/calm .*by-nc-sa/);
  expect(() => oracleBooks([book(null)])).toThrow(/not CC BY 4.0/);
});
