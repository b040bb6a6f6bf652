// What an import does to the library, and that what is sent arrives as it left.
import "fake-indexeddb/auto";
import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { bundlesFor } from "../../src/app/bundles.ts";
import { bringBack } from "../../src/app/deleted.ts";
import { saveImport, shelf } from "../../src/app/importing.ts";
import { library, nameOf } from "../../src/app/library.ts";
import { editRow, editTable } from "../../src/app/tables.ts";
import { textsOf } from "../../src/engine/linked.ts";
import { plan, preview, setShelf } from "../../src/jobs/preview.ts";
import { memory, recallAll } from "../../src/storage/memory.ts";
import { toMarkdown } from "../../src/tables/export/markdown.ts";
import { NO_CHOICES } from "../../src/tables/import/choices.ts";
import { follow } from "../../src/tables/links.ts";
import { linksIn, typedText } from "../../src/tables/text.ts";

function emptyDevice() {
  for (const store of Object.values(memory)) store.value = new Map();
}
beforeEach(emptyDevice);

function prepared(text, fileName = "", more = {}) {
  setShelf(shelf.value);
  return [{ text, fileName, choices: NO_CHOICES, ...more }];
}

function take(...file) {
  const made = plan(prepared(...file));
  expect(saveImport(made)).toBeUndefined();
  return made.ids;
}

const open = (id) => library.value.open(id);
const namesIn = (store) =>
  recallAll(store)
    .map(({ name }) => name)
    .sort();
const BIRDS = "d4 Birds\n1 Coot\n2 Rail\n3 Teal\n4 Roll on Fish\n\nd2 Fish\n1 Eel\n2 Pike";

test("an edited file keeps its ids, its rows' ids and the player's switch", () => {
  const [birds, fish] = take(BIRDS, "Fen.txt");
  editTable(birds, { noRepeats: true });
  const before = open(birds).rows;
  const edited = BIRDS.replace("1 Coot\n2 Rail\n3 Teal", "1 Rail\n2 Swan\n3 Teal!");
  const [{ tables }] = preview(prepared(edited, "Fen.txt"));
  expect(tables.map(({ update }) => update)).toEqual([{ added: 1, changed: 2, removed: 1 }, "same"]);
  expect(take(edited, "Fen.txt")).toEqual([birds, fish]);
  const { rows, noRepeats } = open(birds);
  expect([rows[0].id, rows[2].id, rows[3].id, noRepeats]).toEqual([
    before[1].id,
    before[2].id,
    before[3].id,
    true,
  ]);
  expect(new Set(rows.map(({ id }) => id)).size).toBe(4);
  expect(linksIn(rows[3])).toMatchObject([{ target: fish }]);
  expect(namesIn("collections")).toEqual(["Fen"]);
});

test("an edit made on the phone can be brought back after an import replaces it", async () => {
  const [birds] = take(BIRDS, "Fen.txt");
  editRow(birds, open(birds).rows[0].id, { text: "My heron" });
  take(BIRDS, "Fen.txt");
  expect([open(birds).rows[0].text, namesIn("deleted")]).toEqual(["Coot", ["Birds (replaced)"]]);
  await bringBack(recallAll("deleted")[0].id);
  expect(open(birds).rows[0].text).toBe("My heron");
});

test("an identical file changes nothing, and a renamed table is known by its rows", () => {
  const ids = take(BIRDS, "Fen.txt");
  expect(plan(prepared(BIRDS, "Fen.txt")).records).toEqual([]);
  expect(take(BIRDS.replace("Birds", "Fowl"), "Fen.txt")).toEqual(ids);
});

test("with updating off, both versions are kept", () => {
  take(BIRDS, "Fen.txt");
  take(BIRDS, "Fen.txt", { updates: false });
  expect([namesIn("collections"), recallAll("tables").length]).toEqual([["Fen", "Fen 2"], 4]);
});

test("a paste replaces a namesake only if it has much the same rows", () => {
  take("Owl\nFox");
  take("Ash\nElm");
  take("Owl\nFox\nElk\nBat");
  expect([namesIn("tables"), namesIn("deleted")]).toEqual([
    ["New table", "New table 2"],
    ["New table (replaced)"],
  ]);
});

test("a table renamed in the preview keeps the links to it, from procedures too", () => {
  const text = `${BIRDS}\n\n## Procedure: Cast\n- Catch: [[2 x Fish]]`;
  const { marks } = preview(prepared(text))[0].sections[1];
  const choices = { ...NO_CHOICES, sections: [{ marks, tables: { "": { name: "Catch" } } }] };
  const [cast, birds] = take(text, "", { choices });
  expect([open(birds).rows[3].text, typedText(textsOf(open(cast))[0])]).toEqual([
    "[[Catch]]",
    "[[2 x Catch]]",
  ]);
});

test("a procedure's mistake is named by its line in the text", () => {
  const [{ procedures }] = preview(prepared("# Rules\n\n## Procedure: Cast\n\n- Say: Hi\n- Set risk: 1"));
  expect(procedures[0].problems).toEqual([expect.stringMatching(/^Line 6: Only a count/)]);
});

/** All that decides how something rolls, with each link replaced by what it leads to. */
function unfolded(id, depth = 3) {
  const item = open(id);
  const { credit, licence } = memory.collections.value.get(item.collection) ?? {};
  const leadsTo = (link) =>
    follow(link, item.collection, library.value).matches.map(({ id }) => depth && unfolded(id, depth - 1));
  const texts = textsOf(item).map((text) => [
    text.min,
    text.max,
    typedText(text, nameOf),
    linksIn(text).map(leadsTo),
  ]);
  return [item.name, item.die, !!item.noRepeats, credit, licence, texts];
}

const NAMES = ["Gems", "Hoard", "Gems + 2", "Odd | name*"];
const device = (word) =>
  fc.uniqueArray(
    fc
      .record({
        collection: fc.record(
          {
            name: fc.constantFrom("Fen", "Moor", "Your tables"),
            credit: fc.constant(`${word} press`),
            licence: fc.constant("CC0"),
          },
          { requiredKeys: ["name"] },
        ),
        procedures: fc.constantFrom([], [{ name: "Loot", text: `- If 30%:\n  - ${word}: [[1d4 x Gems]]` }]),
        tables: fc
          .tuple(
            ...NAMES.map((name) =>
              fc.option(
                fc.record({
                  name: fc.constant(name),
                  die: fc.constantFrom("1d2", "2d6"),
                  noRepeats: fc.boolean(),
                  rows: fc
                    .tuple(
                      fc.nat(99),
                      fc.constantFrom(
                        "",
                        "[[1d6]]",
                        "[[Gems]]",
                        "[[2 x Gems - 1]]",
                        "[[Hoard]]",
                        "[[Odd | name*]]",
                      ),
                    )
                    .map(([number, link]) => [
                      { min: 1, max: 1, text: `${word} ${number}` },
                      { min: 2, max: 2, text: `${word} ${link}`.trim() },
                    ]),
                }),
                { freq: 3 },
              ),
            ),
          )
          .map((tables) => tables.filter(Boolean)),
      })
      .filter(({ tables }) => tables.length),
    { minLength: 1, selector: ({ collection }) => collection.name },
  );

test("what is sent rolls as it did at home, on an empty device and on one with the same names", () => {
  const property = fc.property(
    device("Home"),
    fc.option(device("Away"), { freq: 3 }),
    fc.nat(),
    (home, away, pick) => {
      emptyDevice();
      const ids = home.flatMap((bundle) => take(toMarkdown([bundle])));
      const id = ids[pick % ids.length];
      const before = unfolded(id);
      // A link that leads nowhere at home has nothing to send, and may well find a namesake there.
      fc.pre(
        ids.every((id) =>
          textsOf(open(id))
            .flatMap(linksIn)
            .every((link) => follow(link, open(id).collection, library.value).matches.length === 1),
        ),
      );
      const sent = toMarkdown(bundlesFor([id]));
      expect(plan(prepared(sent)).records).toEqual([]);

      emptyDevice();
      const theirs = away ? take(toMarkdown(away)) : [];
      const untouched = theirs.map(open);
      const arrived = take(sent, "Sent.txt");
      expect(arrived.map((id) => unfolded(id))).toContainEqual(before);
      expect([theirs.map(open), recallAll("deleted")]).toEqual([untouched, []]);
      expect(plan(prepared(sent, "Sent.txt")).records).toEqual([]);
    },
  );
  fc.assert(property, { seed: 14, numRuns: 150 });
});
