// Finds every control of a scene and of the sheets that it leads to, and hands each to a test.
import { expect } from "./player.js";
import { playCampaign } from "./scenes.js";
import { sight } from "./sight.js";

const MAX_SHEETS_DEEP = 2;
const APART_MS = 1000;
/** Records arrive after the first paint, and may bring controls. */
const FIRST_LOOK_MS = 400;

let campaign;
/** What several scenes share, in a sheet or the top bar, is tried once at each size by each worker. */
const tried = new Set();

async function fillDatabase(stores) {
  const opening = indexedDB.open("fizzle", 2);
  opening.onupgradeneeded = () => {
    for (const name of Object.keys(stores)) opening.result.createObjectStore(name, { keyPath: "id" });
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction(Object.keys(stores), "readwrite", { durability: "relaxed" });
  for (const [name, records] of Object.entries(stores)) {
    transaction.objectStore(name).clear();
    for (const record of records) transaction.objectStore(name).put(record);
  }
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  localStorage.clear();
  sessionStorage.clear();
}

/**
 * `prepare` sets the browser up. `look(where)` is called on each view as it opens, and `tryControl(where, tap)` for
 * each control. `tap(ms)` taps its place, and stamps the tap that long after the last, however slow the machine.
 */
export async function crawl({ player, site }, scene, { prepare, look, tryControl }) {
  const { page } = player;
  campaign ??= await playCampaign(player);
  const stores = scene.isEmpty
    ? Object.fromEntries(Object.keys(campaign).map((name) => [name, []]))
    : campaign;
  const path = scene.path.call?.(undefined, campaign) ?? scene.path;
  const devtools = await page.context().newCDPSession(page);
  site.intercept = ({ url }, response) =>
    url.endsWith("/blank") && response.writeHead(200, { "content-type": "text/html" }).end();
  page.on("filechooser", () => {});
  await page.addInitScript(sight);
  await prepare?.(devtools);

  const settledView = () => page.evaluate(() => sight.settle().then(sight.view));
  let clock = 0;
  async function tapAt(point, after = APART_MS) {
    clock = after < APART_MS ? clock + after : Math.max(clock + after, Date.now());
    const stamp = { timestamp: clock / 1000 };
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], ...stamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], ...stamp });
    return settledView();
  }
  const aim = (index) => page.evaluate((index) => sight.aim(index), index);

  const reach = (view) => expect.poll(settledView, { intervals: [20] }).toEqual(view);

  /** Starts afresh, and taps the controls that led here before. */
  async function arrive(trail) {
    await page.goto(`${site.url}blank`);
    await page.evaluate(fillDatabase, stores);
    await player.open(path);
    clock = 0;
    await settledView();
    await scene.next?.(player);
    for (const { view, index } of trail) {
      await reach(view);
      await tapAt(await aim(index));
    }
  }

  function isFirstTime(...what) {
    const key = [page.viewportSize().width, ...what].join();
    return !tried.has(key) && !!tried.add(key);
  }

  const trails = [{ trail: [], names: [] }];
  for (const { trail, names } of trails) {
    await arrive(trail);
    await page.waitForTimeout(FIRST_LOOK_MS);
    const start = await settledView();
    expect(start.controls.length).toBeGreaterThan(0);
    await look?.(names.join(" > "));
    let view = start;
    for (const [index, name] of start.controls.entries()) {
      if (scene.only?.test(name) === false) continue;
      const isShared = start.sheet || ["Settings", "Back"].includes(name);
      if (isShared && !isFirstTime(start.sheet, name)) continue;
      if (JSON.stringify(view) !== JSON.stringify(start)) await arrive(trail).then(() => reach(start));
      view = start;
      const where = [...names, name].join(" > ");
      const point = await aim(index);
      expect.soft(point, `${where} can be reached`).toBeDefined();
      if (!point) continue;
      await tryControl(where, async (after) => {
        view = await tapAt(point, after);
      });
      const isSheet = view.sheet && view.address === start.address && trail.length < MAX_SHEETS_DEEP;
      const isAnother = view.sheet !== start.sheet || !view.controls.includes(name);
      if (!isSheet || !isAnother || !isFirstTime("all of", view.controls)) continue;
      trails.push({ trail: [...trail, { view: start, index }], names: [...names, name] });
    }
  }
}
