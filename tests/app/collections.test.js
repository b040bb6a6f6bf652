import { expect, test } from "vitest";
import { openTab } from "../support/app.js";
import { listTable, procedure } from "../support/play.js";

const namesIn = (app, id) => app.inOrder(app.collections.value.get(id)).map(({ name }) => name);
const within = (collection, ...drafts) => drafts.map((draft) => ({ ...draft, collection }));

async function rolled(app, id) {
  await app.done(app.roll(app.ruleIdOf(id)));
  return app.latest().result.headline;
}

test("a collection needs a name that none of the player's others has", async () => {
  const app = await openTab();
  await app.done(app.saveCollection("a", { name: " Caves ", credit: "Mira", licence: " " }));
  expect(app.collections.value.get("a")).toMatchObject({ name: "Caves", credit: "Mira", licence: undefined });
  expect(app.saveCollection("b", { name: "caves" })).toMatch(/already have/);
  expect(app.saveCollection("b", { name: "Your tables" })).toMatch(/already have/);
  expect(app.saveCollection("b", { name: " " })).toMatch(/name/);
  await app.done(app.saveCollection("a", { name: "CAVES" }));
});

test("procedures are listed first, and numbers in names count as numbers", async () => {
  const app = await openTab();
  app.own(listTable("Level 10", "a"), listTable("level 2", "a"), procedure("Wander", "- Say: On"));
  expect(namesIn(app, "own")).toEqual(["Wander", "level 2", "Level 10"]);
});

test("a move changes no link, to it or from it, though there are namesakes on the other side", async () => {
  const app = await openTab();
  app.own({ ...listTable("Chest", "[[Hoard]]"), id: "chest", collection: "a" });
  app.own({ ...listTable("Hoard", "[[Loot]]"), id: "hoard", collection: "a" });
  app.own(
    ...within("a", listTable("Loot", "ruby"), listTable("Spare", "-")),
    ...within("b", listTable("Loot", "turnip"), listTable("Hoard", "nothing")),
  );
  await app.done(app.moveTo("b", [app.findTable("hoard")]));
  expect(namesIn(app, "b")).toEqual(["Hoard", "Hoard", "Loot"]);
  expect(await rolled(app, "chest")).toBe("ruby");
});

test("a deleted collection comes back whole, and its favourites and links with it", async () => {
  const app = await openTab();
  app.saveCollection("a", { name: "Caves", credit: "Mira" });
  app.own(
    listTable("Trip", "[[Delve]]"),
    ...within("a", procedure("Delve", "- Say: [[Bats]]"), listTable("Bats", "Two")),
  );
  const { id } = app.deleteCollection(app.collections.value.get("a"));
  expect(app.collections.value.has("a")).toBe(false);
  expect(app.recallAll("deleted")).toMatchObject([{ noun: "collection", name: "Caves" }]);
  await app.sync();
  const later = await openTab();
  await later.done(later.bringBack(id));
  expect(later.collections.value.get("a")).toMatchObject({ name: "Caves", credit: "Mira" });
  expect(await rolled(later, "t0")).toBe("Two");
});

test("a table that is brought back without its collection is still listed", async () => {
  const app = await openTab();
  app.saveCollection("a", { name: "Caves" });
  app.own(...within("a", listTable("Bats", "Two")));
  const { id } = app.deleteTable(app.findTable("t0"));
  app.deleteCollection(app.collections.value.get("a"));
  await app.done(app.bringBack(id));
  expect([app.collectionName("a"), ...namesIn(app, "a")]).toEqual(["Unsorted", "Bats"]);
});

test("copies of credited tables share a collection that keeps the credit", async () => {
  const app = await openTab();
  const ids = ["action", "theme"].map((name) => `bundled.classic.action_and_theme.${name}`);
  await app.meet(app.needRollables(ids));
  const homes = ids.map((id) => app.findTable(app.copyTable(app.findTable(id))).collection);
  expect(homes[1]).toBe(homes[0]);
  expect(app.collections.value.get(homes[0])).toMatchObject({
    name: "Ironsworn (house)",
    credit: "Shawn Tomkin · Converted from Datasworn",
    licence: "CC BY 4.0",
  });
});

test("a typed name finds a bundled table until the player has their own, and a picked one stays", async () => {
  const app = await openTab();
  const [typed, picked] = [app.addTable(), app.addTable()];
  const row = { min: 1, max: 1, text: "[[Gems]]" };
  app.addRow(typed, "r", row);
  app.addRow(picked, "r", row, ["bundled.starter.gems"]);
  const label = async (id) => (await rolled(app, id)) === "turnip";
  expect(await label(typed)).toBe(false);
  expect(app.latest().result.notes).toEqual([]);
  app.own(listTable("Gems", "turnip"));
  expect([await label(typed), await label(picked)]).toEqual([true, false]);
});

test("a bundled table fills a slot after a fresh launch, and stays out of the database", async () => {
  const first = await openTab();
  first.setSetting("slot:curse", "bundled.classic.turning_point.mystic_backlash");
  await first.sync();
  const app = await openTab({ loadsAll: false });
  const { result } = await app.throwDice("bind", 2, 2, 4, 1);
  expect(result.notes.join()).toMatch(/“Mystic Backlash”/);
  expect(app.recallAll("tables")).toEqual([]);
});
