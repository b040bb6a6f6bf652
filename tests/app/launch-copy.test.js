import { expect, test } from "vitest";
import { loadApp, startDevice } from "../support/device.js";

/** A launch that has only the copy so far. Its database is the one last opened. */
async function launchedFrom(copy) {
  const app = await loadApp();
  app.startFrom(copy);
  return app;
}

async function deviceWithFavourite() {
  const device = await startDevice();
  const rule = device.findRule("bind");
  device.chooseCaster(rule, device.addCaster(rule.game, "Maren"));
  const favourite = device.saveFavourite(device.setupOnScreen(rule));
  device.setScore(favourite.caster, "level", 3);
  await device.sync();
  return { device, favourite, copy: device.launchCopy() };
}

test("a favourite can be rolled before the database has answered", async () => {
  const { favourite, copy } = await deviceWithFavourite();
  const app = await launchedFrom(copy);
  app.rollSaved(app.setupSavedAs(app.favouritesInOrder.value[0]));
  expect(app.entryOn(app.BOARD)).toMatchObject({
    favourite: { id: favourite.id },
    caster: { name: "Maren" },
    values: { level: 3 },
  });
  await app.sync();
});

test("the database overrules a copy that is out of date, in a roll made meanwhile too", async () => {
  const { device, favourite, copy } = await deviceWithFavourite();
  device.setScore(favourite.caster, "level", 9);
  device.deleteFavourite(favourite);
  await device.sync();
  const app = await launchedFrom(copy);
  const launching = app.launch();
  app.rollSaved(app.setupSavedAs(favourite));
  await launching;
  await app.sync();
  expect(app.favouritesInOrder.value).toEqual([]);
  expect(app.entryOn(app.BOARD).values.level).toBe(9);
  expect((await device.stored()).casters).toMatchObject([{ scores: { level: 9 } }]);
});

test.each(["", "[{", "null", '[{"store":"favourites","id":"a","record":{"id":"a"}}]', '[{"store":"gone"}]'])(
  "a damaged copy is passed over: %s",
  async (copy) => {
    const app = await launchedFrom(copy);
    expect([app.hasLaunched(), app.favouritesInOrder.value]).toEqual([false, []]);
  },
);
