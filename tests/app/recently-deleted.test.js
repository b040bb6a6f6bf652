import { afterEach, expect, test, vi } from "vitest";
import { openTab } from "../support/app.js";
import { listTable } from "../support/play.js";

afterEach(() => vi.useRealTimers());

const DAY_MS = 24 * 60 * 60 * 1000;
const ignore = () => {};

const stored = (app, store) => app.sync().then(() => app.withDatabase((database) => database.getAll(store)));
const listed = async (app) => (await app.listDeleted()).map(({ noun, name }) => `${noun}: ${name}`);
const backUp = async (app) => (await app.writeBackup([], [], ignore)).blob.text();
const restoreFrom = (app, text) => app.restore(app.readBackup(text).contents, ignore);

/** Stores copies of one roll. */
async function fillHistory(app, count) {
  await app.done(app.roll("dice"));
  const [entry] = await stored(app, "history");
  await app.inTransaction(["history"], async ({ store }) => {
    for (let made = 1; made < count; made++) store.put({ ...entry, id: app.newEntryId(entry.time) });
  });
  return stored(app, "history");
}

async function clear(app) {
  const time = Date.now();
  const id = app.newEntryId(time);
  await app.clearHistory({ id, time }, ignore);
  return id;
}

test("a caster and a table come back after a restart, with all that pointed at them", async () => {
  let app = await openTab();
  const { game } = app.findRule("bind");
  const caster = app.addCaster(game, "Maren");
  app.own(listTable("Weather", "Rain", "Sun"));
  const favourites = ["bind", "table/t0"].map((id) => app.saveFavourite(app.setupOnScreen(app.findRule(id))));
  app.deleteCaster(app.caster(caster));
  app.deleteTable(app.findTable("t0"));
  expect(await listed(app)).toEqual(["table: Weather", "caster: Maren"]);
  await app.sync();

  app = await openTab({ loadsAll: false });
  for (const { id } of await app.listDeleted()) await app.done(app.bringBack(id));
  expect(await listed(app)).toEqual([]);
  await app.done(app.rollFavourite(favourites[0]));
  expect(app.latest().caster.name).toBe("Maren");
  expect(app.casterFor(app.findRule("bind")).id).toBe(caster);
  await app.done(app.rollFavourite(favourites[1]));
  expect(app.latest().result.headline).toMatch(/^(Rain|Sun)$/);
});

test("a favourite that comes back does not share a name", async () => {
  const app = await openTab();
  const star = (level) => {
    app.setUp("bind", { level });
    const favourite = app.saveFavourite(app.setupOnScreen(app.findRule("bind")));
    app.renameFavourite(favourite, "Web");
    return favourite;
  };
  const { id } = app.deleteFavourite(star(1));
  star(2);
  await app.done(app.bringBack(id));
  expect(app.favouritesInOrder.value.map(({ name }) => name).sort()).toEqual(["Web", "Web (2)"]);
});

test("things wait for 30 days, and no longer", async () => {
  const app = await openTab();
  const start = Date.now();
  await fillHistory(app, 3);
  await clear(app);
  vi.setSystemTime(start + 2 * DAY_MS);
  app.deleteCaster(app.caster(app.addCaster("any", "Maren")));
  for (const [days, count] of [
    [29.9, 2],
    [30.1, 1],
    [32.1, 0],
  ]) {
    vi.setSystemTime(start + days * DAY_MS);
    await app.sync();
    expect(await listed(app)).toHaveLength(count);
    await app.deleteExpired();
    expect(await stored(app, "deleted")).toHaveLength(count);
  }
});

test("what is deleted for good is in no backup, and Undo says that it is gone", async () => {
  const app = await openTab();
  const [secret] = ["Secret", "Other"].map((name) =>
    app.deleteCaster(app.caster(app.addCaster("any", name))),
  );
  await app.deleteForGood((await app.listDeleted()).filter(({ name }) => name === "Secret"));
  expect(await listed(app)).toEqual(["caster: Other"]);
  expect(await backUp(app)).not.toContain("Secret");
  expect(await app.bringBack(secret.id)).toMatch(/no longer/);
});

test("a damaged line is refused, and stays", async () => {
  const app = await openTab();
  const contents = JSON.stringify([{ store: "casters", record: { id: "a" } }]);
  app.commit(app.put("deleted", { id: "line", time: Date.now(), noun: "caster", name: "Odd", contents }));
  expect(await app.bringBack("line")).toMatch(/damaged/);
  expect(await listed(app)).toEqual(["caster: Odd"]);
});

test("a cleared History is one thing, travels in a backup and comes back whole", async () => {
  let app = await openTab();
  const rolls = await fillHistory(app, 1100);
  const damaged = { id: `${rolls[700].id}x` };
  await app.withDatabase((database) => database.put("history", damaged));
  const id = await clear(app);
  expect(await stored(app, "history")).toEqual([damaged]);
  expect(await listed(app)).toEqual(["1,100 rolls: Cleared History"]);
  const backup = await backUp(app);

  globalThis.indexedDB = new IDBFactory();
  app = await openTab();
  expect((await restoreFrom(app, backup)).added["recently deleted item"].count).toBe(1);
  await app.bringBackHistory(id, ignore);
  expect(await stored(app, "history")).toEqual(rolls);
  expect(await stored(app, "deleted")).toEqual([]);
}, 60_000);

test("bringing History back keeps later rolls, and a note on one that a restore had returned", async () => {
  const app = await openTab();
  const [first] = await fillHistory(app, 1);
  const backup = await backUp(app);
  await app.done(app.roll("dice"));
  await app.sync();
  const id = await clear(app);
  await restoreFrom(app, backup);
  await app.wake();
  app.setNote(first, "Mine");
  await app.done(app.roll("dice"));
  await app.sync();
  await app.bringBackHistory(id, ignore);
  expect((await stored(app, "history")).map(({ note }) => note)).toEqual([undefined, undefined, "Mine"]);
});

test("a table that comes back is in its slot again", async () => {
  const app = await openTab();
  app.own(listTable("Warps", "Horns", "Scales"));
  app.setSetting("slot:mutation", "t0");
  await app.done(app.bringBack(app.deleteTable(app.findTable("t0")).id));
  expect((await app.throwDice("bind", 5, 5, 6, 2)).result.headline).toBe("Scales");
});

test("a collection that comes back beside a new one of its name gets a number", async () => {
  const app = await openTab();
  await app.done(app.saveCollection("old", { name: "Fen" }));
  const { id } = app.deleteCollection(app.collections.value.get("old"));
  await app.done(app.saveCollection("new", { name: "Fen" }));
  await app.sync();
  const later = await openTab({ loadsAll: false });
  await later.done(later.bringBack(id));
  expect(later.recall("collections", "old").name).toBe("Fen (2)");
});
