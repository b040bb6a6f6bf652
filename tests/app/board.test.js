import { expect, test } from "vitest";
import { openTab } from "../support/app.js";
import { listTable, procedure } from "../support/play.js";

function star(app, ruleId, values) {
  app.setUp(ruleId, values);
  return app.saveFavourite(app.setupOnScreen(app.findRule(ruleId)));
}

test("a favourite rolls on the board, and leaves its screen's setup alone", async () => {
  const app = await openTab();
  const favourite = star(app, "bind", { rank: 2, level: 30 });
  app.setUp("bind", { rank: 7, level: 3 });
  const before = app.valuesFor(app.findRule("bind"));
  app.setSetting("ownDice", true);
  await app.done(app.rollFavourite(favourite));
  await app.enter(12);
  expect(app.entryOn(app.BOARD)).toMatchObject({ values: { rank: 2 }, result: { tone: "good" } });
  expect(app.valuesFor(app.findRule("bind"))).toEqual(before);
});

test("a favourite's name is never blank or another's, and one setup is saved once", async () => {
  const app = await openTab();
  const [first, second] = [1, 2].map((level) => star(app, "bind", { level }));
  expect(star(app, "bind", { level: 2 }).id).toBe(second.id);
  app.renameFavourite(first, "Web");
  app.renameFavourite(second, " web ");
  const names = () => app.favouritesInOrder.value.map(({ name }) => name);
  expect(names()).toEqual(["Web", "web (2)"]);
  app.renameFavourite(first, "  ");
  expect(names()).toEqual(["Spell binding, rank 1", "web (2)"]);
});

test("a count goes on between a favourite and its screen", async () => {
  const app = await openTab();
  app.own(procedure("Surge", "- Count risk: start 1", "- Set risk: (risk) + 1", "- Say: Calm"));
  const favourite = star(app, "procedure/t0", {});
  await app.done(app.rollFavourite(favourite));
  await app.done(app.roll("procedure/t0"));
  await app.done(app.rollFavourite(favourite));
  expect(app.latest().values.risk).toBe(3);
  expect(app.matchingFavourite(app.setupOnScreen(app.findRule("procedure/t0"))).id).toBe(favourite.id);
});

test("what was rolled lately is offered once, unless it is a favourite", async () => {
  const app = await openTab();
  app.own(listTable("Weather", "Rain"));
  star(app, "critical", {});
  for (const roll of ["2d6", "1d20", "2d6"]) {
    app.setUp("dice", { roll });
    for (const id of ["dice", "table/t0", "critical"]) await app.done(app.roll(id));
  }
  expect(app.recentSetups().map(({ rule, values }) => values.roll ?? rule)).toEqual([
    "table/t0",
    "2d6",
    "1d20",
  ]);
});

test("an unfinished roll is on the board after a restart", async () => {
  const first = await openTab();
  await first.throwDice("bind", 2);
  await first.sync();
  const app = await openTab({ loadsAll: false });
  expect(app.entryOn(app.BOARD).result.prompt.name).toBe("Second throw");
  expect((await app.enter(12)).result.headline).toBe("Not bound, no mishap");
});

test.each(["5", "", "2d"])("“%s” in the tray is rolled or refused in words", async (roll) => {
  const app = await openTab();
  app.setUp("dice", { roll });
  const refusal = await app.roll("dice");
  expect(refusal ?? app.latest().result.headline).toMatch(/^5$|character/);
  expect(JSON.stringify([refusal ?? "", app.latest()?.result ?? ""])).not.toContain("undefined");
});

test("a favourite finds its table when that is deleted and imported again, but not another book's", async () => {
  const app = await openTab();
  const shelve = (id, name, ...tables) => {
    app.commit(app.put("collections", { id, name }));
    app.own(...tables.map((table) => ({ ...listTable(table, id), id: `${id}-${table}`, collection: id })));
  };
  const rules = () => app.favouritesInOrder.value.map(({ rule }) => rule);
  shelve("fen", "Fen", "Omens", "Sky");
  shelve("hill", "Hill", "Omens", "Sky");
  app.renameFavourite(star(app, "table/fen-Omens", {}), "Signs");
  star(app, "table/fen-Sky", {});
  app.deleteCollection(app.collections.value.get("fen"));
  await app.done(app.rescueFavourites());
  expect(rules()).toEqual(["table/fen-Omens", "table/fen-Sky"]);

  shelve("again", "Fen", "Omens");
  await app.done(app.rescueFavourites());
  expect(rules()).toEqual(["table/again-Omens", "table/fen-Sky"]);
  await app.done(app.rollFavourite(app.favouritesInOrder.value[0]));
  expect(app.latest().result.headline).toBe("again");
});
