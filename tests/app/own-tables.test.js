import { expect, test } from "vitest";
import { openTab } from "../support/app.js";
import { listTable } from "../support/play.js";

const texts = (app, id = "t0") => app.findTable(id).rows.map(({ text }) => text);
const headline = async (app, ...answers) => (await app.throwDice("table/t0", ...answers)).result.headline;

test("a link finds a table that is deleted and made again, or renamed to its name", async () => {
  const app = await openTab();
  app.own(listTable("Hoard", "A [[Jewels]]"), listTable("Jewels", "ruby"));
  app.deleteTable(app.findTable("t1"));
  expect((await app.throwDice("table/t0")).result.notes.join()).toMatch(/“Jewels”/);
  const id = app.addTable();
  app.addRow(id, "r", { min: 1, max: 1, text: "pearl" });
  app.editTable(id, { name: "Jewels" });
  expect(await headline(app)).toBe("A pearl");
  app.bindLinksTo(app.findTable(id));
  app.editTable(id, { name: "Jewels" });
  expect(await headline(app)).toBe("A pearl");
});

test("drawn rows stay drawn when rows are edited, deleted and renumbered", async () => {
  const app = await openTab();
  app.own({ ...listTable("Omens", "Owl", "Crow", "Hare", "Toad"), noRepeats: true });
  await headline(app, 2);
  await headline(app, 4);
  const [owl, crow] = app.findTable("t0").rows;
  app.editRow("t0", crow.id, { text: "Raven" });
  app.deleteRow(app.findTable("t0"), owl.id, "Owl");
  app.setSetting("ownDice", false);
  const draw = async () => (await app.roll("table/t0")) ?? app.latest().result.headline;
  expect([await draw(), await draw()]).toEqual(["Hare", "Nothing left"]);
});

test("No repeats is one setting, which a link honours", async () => {
  const app = await openTab();
  app.own(listTable("Sign", "[[Omens]]"), listTable("Omens", "Owl", "Crow"));
  app.editTable("t1", { noRepeats: true });
  await headline(app, 1);
  expect((await app.throwDice("table/t1", 1)).result.prompt.refused).toBe(1);
  expect((await app.enter(2)).result.headline).toBe("Crow");
  app.resetDecks(app.findRule("table/t0").decks, "Sign");
  expect(await headline(app, 1)).toBe("Owl");
});

test("an offer taken after its table is edited adds its dice to the result as shown", async () => {
  const app = await openTab();
  app.own(listTable("Camp", "2d6 goblins", "Quiet"));
  const entry = await app.throwDice("table/t0", 1);
  app.editRow("t0", app.findTable("t0").rows[0].id, { text: "1d4 ogres" });
  await app.done(app.answer(entry, entry.result.offers[0].key, { value: 1 }));
  expect((await app.enter(7)).result.headline).toBe("7 goblins");
});

test("edits to different rows in two tabs both hold", async () => {
  const app = await openTab();
  app.own(listTable("Omens", "Owl", "Crow", "Hare"));
  await app.sync();
  const other = await openTab();
  const [owl, crow, hare] = app.findTable("t0").rows;
  app.deleteRow(app.findTable("t0"), owl.id, "Owl");
  app.editRow("t0", crow.id, { text: "Raven" });
  other.editRow("t0", hare.id, { text: "Stoat" });
  await app.sync();
  await other.sync();
  expect(texts(await openTab())).toEqual(["Raven", "Stoat"]);
});

test("undoing a row's deletion keeps a later edit", async () => {
  const app = await openTab();
  app.own(listTable("Omens", "Owl", "Crow", "Hare"));
  const [owl, crow] = app.findTable("t0").rows;
  const deletion = app.deleteRow(app.findTable("t0"), owl.id, "Owl");
  app.editRow("t0", crow.id, { text: "Raven" });
  await app.done(app.bringBack(deletion.id));
  expect([texts(app), app.findTable("t0").die]).toEqual([["Owl", "Raven", "Hare"], "1d3"]);
});

test.each([
  ["binding-wounds", [9]],
  ["binding-curses", [2]],
])("a house copy of %s plays as the original until it is edited", async (original, dice) => {
  const app = await openTab();
  const caster = app.addCaster("binding", "Maren");
  const id = app.copyTable(app.findTable(original));
  const expected = await app.throwDice(`table/${original}`, ...dice);
  const [kept] = app.caster(caster).kept;
  await app.undo(expected);
  const { result } = await app.throwDice(`table/${id}`, ...dice);
  expect([result.headline, result.lines]).toEqual([expected.result.headline, expected.result.lines]);
  expect(app.caster(caster).kept).toMatchObject([{ label: kept.label, level: kept.level }]);
  app.editRow(id, app.findTable(id).rows[0].id, { text: "A splinter" });
  expect(app.originalRuleOf(app.findTable(id))).toBeUndefined();
});

test("rerolling one part gives its row back to the deck, and takes no other part's", async () => {
  const app = await openTab();
  app.own(listTable("Pair", "[[Omens]] and [[Omens]]"), {
    ...listTable("Omens", "Owl", "Crow", "Hare"),
    noRepeats: true,
  });
  const entry = await app.throwDice("table/t0", 1, 2);
  await app.done(app.rerollPart(entry, entry.result.parts[0].path));
  expect((await app.enter(2)).result.prompt.refused).toBe(2);
  expect(await app.enter(3)).toMatchObject({ rerolled: true, result: { headline: "Hare and Crow" } });
  expect((await app.throwDice("table/t1", 1)).result.headline).toBe("Owl");
});

test("a fresh launch reads only the tables that a favourite reaches, and rolls it whole", async () => {
  const first = await openTab();
  first.own(listTable("Hoard", "A [[Gems]]"), listTable("Gems", "ruby"), listTable("Weather", "Rain"));
  first.saveFavourite(first.setupOnScreen(first.findRule("table/t0")));
  await first.sync();
  const app = await openTab({ loadsAll: false });
  await app.done(app.rollFavourite(app.favouritesInOrder.value[0]));
  expect(app.latest().result.headline).toBe("A ruby");
  expect([...app.memory.tables.value.keys()].sort()).toEqual(["t0", "t1"]);
});
