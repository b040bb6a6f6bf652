import { readFileSync } from "node:fs";
import { plant } from "../support/plant.js";
import { expect, playerOn, test } from "../support/player.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

const oldStores = () => JSON.parse(fixture("database-v1.json"));
const reportOn = ({ page }) => page.getByRole("region", { name: "Restore report" });
const tableRule = (name) => `table/${oldStores().tables.find((table) => table.name === name).id}`;

async function expectCampaign(player) {
  await player.open("bind");
  await player.enter(5, 5, 9);
  await expect(player.result).toContainText("Nightmares");
  await player.open("history");
  await expect(player.history).toHaveText([
    /Nightmares/,
    /Befuddled/,
    /3 damage, evaded/,
    /A sack of Flint/,
    /Red/,
    /Unfinished/,
    /Drunk/,
    /Hand, 12 damage/,
  ]);
  await player.open("casters");
  await player.page.getByRole("link", { name: /Maren.*Wounds: 2/ }).click();
  await expect(player.page.getByText("Wears a silver hook.")).toBeVisible();
  await player.open();
  await expect(player.favourites).toHaveText([/rank 3/]);
  await player.open(tableRule("Hoard"));
  await player.throwDice(2, 2);
  await expect(player.result).toContainText("A sack of Slate");
  await player.open(tableRule("Colours"));
  await player.throwDice(2);
  await expect(player.result).toContainText("Green");
  await expect(player.button(/2 drawn/)).toBeVisible();
  await expect.poll(async () => (await player.stored("decks"))[0].drawn).toHaveLength(2);
}

async function plantOld(player, site) {
  await player.page.goto(`${site.url}icon.svg`);
  await plant(player.page, oldStores(), 1);
}

test("a version 1 database opens whole", async ({ player, site }) => {
  await plantOld(player, site);
  await expectCampaign(player);
});

test("a long upgrade shows its progress, and then the board", async ({ player, page, site }) => {
  const stores = oldStores();
  const copies = Array.from({ length: 3000 }, (_, index) => ({ ...stores.tables[0], id: `copy${index}` }));
  await page.goto(`${site.url}icon.svg`);
  await plant(page, { ...stores, tables: [...stores.tables, ...copies] }, 1);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 8 });
  await page.goto(site.url);
  const progress = page.getByRole("progressbar", { name: "Bringing your data up to date…" });
  await expect(progress).toBeVisible();
  await expect(progress).toHaveCount(0, { timeout: 60_000 });
  expect((await player.stored("tables")).filter(({ collection }) => collection)).toHaveLength(3006);
});

test("with no room to upgrade, version 1 stays whole, can be backed up, and opens once there is room", async ({
  launch,
  site,
}) => {
  // A running browser goes by the room that it last saw.
  const earlier = await launch();
  await plantOld(earlier, site);
  await earlier.quit();
  const player = await launch();
  const devtools = await player.context.newCDPSession(player.page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open();
  await expect(player.alert).toContainText("storage is full");
  expect(await player.stored("casters", "tables")).toEqual([oldStores().casters, oldStores().tables]);
  await player.tap("Keep them");
  expect(JSON.parse(await player.download("Back up")).history).toHaveLength(8);
  await player.closeSheet();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(player.alert).toHaveCount(0);
  await expectCampaign(player);
});

test("a version 1 backup restores whole, and its report stays until it is dismissed", async ({
  player,
  page,
}) => {
  await player.open("settings");
  await player.chooseFile("backup.json", fixture("backup-v1.json"));
  await expect(reportOn(player)).toContainText(/Added 1 favourite.*2 casters.*6 tables.*8 rolls/);
  await expect(player.button("Dismiss")).toBeInViewport();
  await expect(page.getByText("Last backup: never")).toBeVisible();
  await expectCampaign(player);
  await player.open("settings");
  await page.reload();
  await expect(reportOn(player)).toContainText("8 rolls");
  await player.chooseFile("backup.json", fixture("backup-v1.json"));
  await expect(page.getByRole("status")).toContainText("Nothing new to add. Kept your changes");
  await player.tap("Dismiss");
  await page.reload();
  await expect(player.button("Back up")).toBeVisible();
  await expect(reportOn(player)).toHaveCount(0);
});

test("two devices that played on end with the work of both", async ({ player, browser, site }) => {
  const other = playerOn(await browser.newPage(), site);
  const maren = `casters/${oldStores().casters.find(({ name }) => name === "Maren").id}`;
  for (const [one, note] of [
    [player, "Has a map."],
    [other, "Fears owls."],
  ]) {
    await plantOld(one, site);
    await one.open("bind");
    await expect(one.result).toContainText("Second throw");
    await one.open(maren);
    await one.page.getByLabel("Notes").fill(`Owes the ferryman.\n${note}`);
  }
  await other.tap(/^Heal Hand/);
  await other.open("settings");
  await player.open("settings");
  await player.chooseFile("backup.txt", await other.download("Back up"));
  await expect(reportOn(player)).toContainText(/Removed.*Hand on Maren.*Both versions are kept/);
  await player.open(maren);
  await expect(player.page.getByLabel("Notes")).toHaveValue("Owes the ferryman.\nFears owls.\nHas a map.");
  await expect(player.button(/^Heal Hand/)).toHaveCount(0);
  await player.open("deleted");
  await expect(player.page.getByText("Maren (before the restore)")).toBeVisible();
  await other.page.close();
});

test("on Android, only a backup that the share sheet took is recorded", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userAgent", { value: "Android Chrome" });
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared.push(files[0].name) === 1) throw new DOMException("Cancelled", "AbortError");
    };
  });
  await player.open("settings");
  await player.tap("Copy as text");
  await expect(page.getByRole("status")).toContainText("does not count as a backup");
  await player.roll("Back up");
  await expect
    .poll(() => page.evaluate(() => shared))
    .toEqual([expect.stringMatching(/^fizzle-backup-.*\.txt$/)]);
  await expect(page.getByText("Last backup: never")).toBeVisible();
  await player.tap("Back up");
  await expect(page.getByText(/Last backup: Today/)).toBeVisible();
});

test("a backup moves to another device by copy and paste", async ({
  player,
  page,
  context,
  browser,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "iPhone" }));
  await player.open("dice");
  await player.roll();
  await player.open("settings");
  await player.tap("Copy as text");
  await expect(page.getByText(/Last backup: Today/)).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const other = playerOn(await browser.newPage(), site);
  await other.open("settings");
  await other.tap("Paste a backup");
  await other.page.getByLabel("Backup text").fill(text);
  await other.tap("Restore");
  await expect(other.page.getByRole("status")).toContainText(/Added.* 1 roll/);
  await other.page.close();
});

test("a cut-off, foreign, newer or deeply nested file changes nothing", async ({ player }) => {
  const backup = fixture("backup-v1.json");
  await player.open("settings");
  for (const [text, message] of [
    [backup.slice(0, -50), /cut off/],
    ['{"a":1}', /not a Fizzle backup/],
    [backup.replace('"version":1', '"version":3'), /newer Fizzle/],
    [
      backup.replace('"notes"', `"more":${"[".repeat(50_000)}${"]".repeat(50_000)},"notes"`),
      /nested too deeply/,
    ],
  ]) {
    await player.chooseFile("backup.json", text);
    await expect(player.alert).toHaveText(message);
  }
  expect(await player.stored("history", "casters")).toEqual([[], []]);
});

test("with IndexedDB denied, rolling goes on and can be backed up", async ({ player, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await player.open("fumble?cost=4&dice=own");
  await player.throwDice(64);
  await expect(player.alert).toContainText("not saved");
  await player.open("history");
  await expect(player.history).toHaveText([/Costs 12 points/]);
  await player.tap("Keep them");
  expect(JSON.parse(await player.download("Back up")).history).toMatchObject([
    { result: { headline: "Costs 12 points" } },
  ]);
});

test("with a database that never answers, Roll still works", async ({ player, page }) => {
  await page.addInitScript(() => {
    const open = IDBFactory.prototype.open;
    const held = open.call(indexedDB, "held", 1);
    // An upgrade waits for ever behind a connection that stays open.
    IDBFactory.prototype.open = () => held && open.call(indexedDB, "held", 2);
  });
  await player.open("dice?roll=1d1");
  await player.roll();
  await expect(player.result.getByRole("heading")).toHaveText("1");
  await expect(player.alert).toContainText("not saved");
});

test("with storage full, rolls are kept and saved once there is room", async ({
  player,
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open("dice");
  await player.roll();
  await player.roll();
  await expect(player.alert).toContainText("storage is full");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(player.alert).toHaveCount(0);
  await player.saved("history", 2);
});

/** Saves one roll, then makes a second with the connection lost. */
async function loseConnection(player) {
  await player.open("dice");
  await player.roll();
  await player.saved("history", 1);
  await player.page.evaluate(() => {
    window.transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
  });
  await player.roll();
  await expect(player.alert).toContainText("not saved");
}

test("a connection that stays lost offers a backup, and a reload that keeps the unsaved roll", async ({
  player,
  page,
}) => {
  await loseConnection(player);
  expect(JSON.parse(await player.download("Back up")).history).toHaveLength(2);
  await Promise.all([page.waitForEvent("load"), player.tap("Reload")]);
  await player.saved("history", 2);
  await expect(player.alert).toHaveCount(0);
});

test("a lost connection is reported, retried and recovered", async ({ player, page }) => {
  await loseConnection(player);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = window.transaction;
  });
  await player.saved("history", 2);
  await expect(player.alert).toHaveCount(0);
});

test("damaged records take no screen down, and are never deleted", async ({ player, page }) => {
  await player.open("dice");
  await player.roll();
  await player.saved("history", 1);
  const broken = { id: "0", result: 7 };
  const badRows = { id: "t", name: "Torn", collection: "own", die: "1d6", count: 6, rows: "[{" };
  await plant(page, {
    history: [broken],
    casters: [broken],
    favourites: [broken],
    settings: [broken],
    tables: [broken, badRows],
  });
  await page.reload();
  await player.open("tables/t");
  await expect(player.alert).toContainText("damaged");
  await player.open("history");
  await expect(player.history).toHaveCount(1);
  await player.tap("Clear history");
  await expect(player.history).toHaveCount(0);
  expect(await player.stored("history")).toEqual([broken]);
  await player.open("settings");
  await expect(player.alert).toContainText("5 damaged records");
  const backup = await player.download("Back up");
  expect(JSON.parse(backup).damaged).toHaveLength(6);
  await player.chooseFile("backup.json", backup);
  await expect(page.getByText("Skipped 6 damaged records")).toBeVisible();
});

test("an upgrade from another tab does not hang, and this tab says what happened", async ({
  player,
  context,
  site,
}) => {
  await player.open("dice");
  await player.roll();
  await player.saved("history", 1);
  const newer = await context.newPage();
  await newer.goto(`${site.url}icon.svg`);
  await plant(newer, {}, 3);
  await player.roll();
  await expect(player.alert).toContainText("a newer Fizzle");
});

test("a screen that throws offers reload and backup", async ({ player, page }) => {
  await player.open("dice");
  await player.roll();
  await page.evaluate(() => {
    Date.prototype.getHours = () => {
      throw new Error("Broken clock");
    };
  });
  await player.open("history");
  await expect(player.alert).toContainText("Broken clock");
  await expect(player.button("Reload")).toBeVisible();
  expect(JSON.parse(await player.download("Back up")).history).toHaveLength(1);
});

test("persistent storage is asked for after the first save, and a table brings a nudge", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await player.install();
  expect(await page.evaluate(() => asked)).toBe(0);
  await player.importTable("Cat\nDog");
  await player.saved("tables", 1);
  await expect.poll(() => page.evaluate(() => asked)).toBe(1);
  await player.open();
  await player.tap("Not now");
  await expect(page.getByText("Keep a copy")).toHaveCount(0);
});
