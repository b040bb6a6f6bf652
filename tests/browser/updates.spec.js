import { readdirSync } from "node:fs";
import { expect, PLATFORM_PAGE, test } from "../support/builds.js";
import { playerOn } from "../support/player.js";

async function updateTo(version, { player, site, build }) {
  site.root = build(version, PLATFORM_PAGE);
  await player.page.bringToFront();
  await player.page.reload();
  await player.tap("Update");
  await expect(player.page.getByRole("heading")).toHaveText(`Version ${version}`);
}

const lazyVersions = (page) =>
  page.evaluate(() => Promise.all([platform.versionOfLazyChunk(), platform.versionInWorker()]));

const cachedScripts = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => url.split("/").at(-1)).filter((file) => file.endsWith(".js"));
  });

test.beforeEach(async ({ player, site, build }) => {
  site.root = build("1", PLATFORM_PAGE);
  await player.install();
});

test("a first visit can load its lazy chunks and its worker's after the connection has gone", async ({
  page,
  site,
}) => {
  await site.stop();
  expect(await lazyVersions(page)).toEqual(["1", "1"]);
});

test("an old tab keeps its own files through two updates, and they go once it has closed", async ({
  player,
  context,
  site,
  build,
}) => {
  const old = playerOn(await context.newPage(), site);
  await old.install();
  await updateTo("2", { player, site, build });
  await updateTo("3", { player, site, build });
  await site.stop();
  expect(await lazyVersions(old.page)).toEqual(["1", "1"]);
  expect(await lazyVersions(player.page)).toEqual(["3", "3"]);
  await expect(old.button("Update")).toBeVisible();

  await old.page.close();
  await site.restart();
  await updateTo("2", { player, site, build });
  const scripts = readdirSync(site.root).filter((file) => file.endsWith(".js") && file !== "sw.js");
  expect((await cachedScripts(player.page)).sort()).toEqual(scripts.sort());
});

test("Check for update tells current, unreachable, half-downloaded and new apart", async ({
  player,
  page,
  site,
  build,
}) => {
  await player.tap("Check for update");
  await expect(page.getByText("Fizzle is up to date.")).toBeVisible();

  await site.stop();
  await player.tap("Check for update");
  await expect(player.alert).toContainText("could not be reached");

  site.root = build("2", PLATFORM_PAGE);
  site.intercept = (request, response) => request.url.includes("bundled-") && response.writeHead(503).end();
  await site.restart();
  await player.tap("Check for update");
  await expect(player.alert).toContainText("did not finish");

  site.intercept = undefined;
  await player.tap("Check for update");
  await player.tap("Update");
  await expect(page.getByRole("heading")).toHaveText("Version 2");
});

test("with a host that never answers, a launch is still ready offline and a check still ends", async ({
  player,
  page,
  site,
}) => {
  site.intercept = () => true;
  await player.tap("Check for update");
  await expect(player.alert).toContainText("did not finish", { timeout: 40_000 });
  await page.reload();
  await expect(page.getByText("Ready offline")).toBeVisible();
});
