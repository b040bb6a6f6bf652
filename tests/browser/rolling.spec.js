import { expect, playerOn, test } from "../support/player.js";

test("installs, then rolls every rule set and a favourite with the server stopped", async ({
  launch,
  site,
}) => {
  let phone = await launch();
  await phone.install();
  const devtools = await phone.context.newCDPSession(phone.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await phone.quit();
  await site.stop();

  phone = await launch();
  for (const path of [
    "bind?rank=2&save=14",
    "miscast?defence=5&evasion=4",
    "critical?cost=3",
    "fumble?will=12&agility=11",
  ]) {
    await phone.open(path);
    await phone.roll();
    await expect(phone.button("Dice and corrections")).toBeVisible();
  }
  await phone.tap("Save favourite");
  await phone.open();
  await phone.rollFavourite();
  await phone.saved("history", 5);
  await phone.quit();

  phone = await launch();
  await phone.open("history");
  await expect(phone.history).toHaveText([/Fumble/, /Fumble/, /Critical/, /Miscast/, /Spell binding/]);
});

test("a link sets the inputs and the odds, and does not roll", async ({ player }) => {
  await player.open("bind?level=5&int=2&rank=2&bound=0&save=14");
  await expect(player.odds).toHaveText(/Need 10\+ 42% Bound 24% Nothing 34% Mishap/);
  await player.tap("Raise Bound");
  await expect(player.odds).toHaveText(/Need 11\+ 28% Bound 20% Nothing 52% Mishap/);
  await expect.poll(() => player.stored("setups")).toMatchObject([{ values: { bound: 1 } }]);
  await player.page.reload();
  await expect(player.odds).toContainText("Need 11+");
  expect(await player.stored("history")).toEqual([]);
  await player.open("bind?level=1&rank=3");
  await expect(player.odds).toContainText("Mishap is certain");
});

test("a bad link gets a message", async ({ player }) => {
  for (const [path, message] of [
    ["bind?rank=12", /Spell rank.*1 to 9.*12/],
    ["miscast?level=2.5", /whole number/],
    ["critical?cots=3", /cots/],
    ["dice?roll=2d1!", /for ever/],
    ["nowhere", /no screen/],
    ["table/gone", /not on this device/],
  ]) {
    await player.open(path);
    await expect(player.alert).toHaveText(message);
  }
});

test("a double tap rolls once, but Enter and keypad digits are never guarded", async ({ player, page }) => {
  await player.open("critical");
  await player.tap("Save favourite");
  await player.button("Roll").evaluate((button) => [button.click(), button.click()]);
  await player.saved("history", 1);
  await player.button("Roll").press("Enter");
  await page.keyboard.press("Enter");
  await player.saved("history", 3);
  await player.open("critical?dice=own");
  await page.waitForTimeout(300);
  await player.roll();
  await player.button("9").dblclick();
  await player.tap("Enter");
  await expect(player.result).toContainText(/four times|×4/);
});

test("favourites can be renamed, edited, reordered, deleted and brought back", async ({ player, page }) => {
  for (const path of ["bind?rank=2", "dice?roll=2d6+1"]) {
    await player.open(path);
    await player.tap("Save favourite");
  }
  await player.open();
  await expect(player.favourites).toHaveText([/Spell binding, rank 2/, /2d6\+1/]);
  await player.tap("Edit the board");
  await player.tap("Move 2d6+1 up");
  await player.tap(/rank 2 Rename/);
  await page.getByLabel("Name", { exact: true }).fill("Web");
  await player.tap("Raise Spell rank");
  await player.tap("Done");
  await player.tap("Delete 2d6+1");
  await player.tap("Undo");
  await player.closeSheet();
  await expect(player.favourites).toHaveText([/2d6\+1/, /Web.*Need 13\+/]);
});

test("a step leads to its row, and Back closes a sheet", async ({ player, page }) => {
  await player.open("bind?rank=2&dice=own");
  await player.throwDice(5, 5, 6, 91);
  await player.tap("Dice and corrections");
  await page.goBack();
  await expect(player.sheet).toHaveCount(0);
  await player.tap("Dice and corrections");
  await player.button("See the row").last().click();
  await expect(page.locator(".list [aria-current]")).toContainText("Hooves");
  await expect(page.locator(".list [aria-current]")).toBeInViewport();
  await page.goBack();
  await expect(player.result).toContainText("Hooves");
});

test("the dice tray rolls one die, builds a pool and gives exact odds", async ({ player, page }) => {
  await player.open("dice");
  await player.roll("d8");
  await expect(player.result.getByRole("heading")).toHaveText(/^[1-8] $/);
  await player.flip("Pool");
  for (const name of ["d6", "+1", "d6"]) await player.tap(name);
  await expect(page.getByLabel("Dice notation")).toHaveValue("2d6 + 1");
  await expect(player.odds).toHaveText(/At least 8: 58.3% Mean 8/);
  await page.getByLabel("Dice notation").fill("1000d1000000");
  await expect(player.odds).toContainText("left out");
  await page.getByLabel("Dice notation").fill("2d6+*3");
  await expect(player.alert.locator("mark")).toHaveText("*");
});

test("settings change the theme, vibrate and hold the screen awake", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    Object.defineProperty(navigator, "userAgent", { value: "Android" });
    navigator.vibrate = () => calls.push("vibrate");
    navigator.wakeLock.request = async () =>
      calls.push("awake") && { released: false, release: () => calls.push("release") };
  });
  await player.open("settings");
  await player.tap("Dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 18, 28)");
  for (const name of ["Vibrate", "Keep the screen", "Keep the screen"]) await player.flip(name);
  await player.open("bind");
  await player.roll();
  expect(await page.evaluate(() => calls)).toEqual(["awake", "release", "vibrate"]);
});

test("an iPhone is given the steps to install", async ({ browser, site }) => {
  const player = playerOn(await browser.newPage({ userAgent: "Mozilla/5.0 (iPhone) Safari" }), site);
  await player.open();
  await player.tap("Install");
  await expect(player.sheet).toContainText("Add to Home Screen");
  await player.page.close();
});

test("a wake lock that is refused is asked for again on a tap, once, and let go when switched off", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.calls = [];
    navigator.wakeLock.request = async () => {
      if (calls.push("request") === 1) throw new DOMException("No tap", "NotAllowedError");
      return { released: false, release: () => calls.push("release") };
    };
  });
  await player.open("settings");
  await player.flip("Keep the screen awake");
  await player.tap("Dark");
  await player.tap("Light");
  await player.flip("Keep the screen awake");
  await expect.poll(() => page.evaluate(() => calls)).toEqual(["request", "request", "release"]);
});

test("a plus in a link is a space, except in dice", async ({ player, page }) => {
  await player.open("bind?spell=Magic+sword%2B1&int=+2");
  await expect(page.getByRole("banner")).toContainText("Spell Magic sword+1");
  await expect(page.getByLabel("Int modifier", { exact: true })).toHaveValue("2");
  await player.open("roll?name=Mystic+Backlash&mod=-3");
  await expect(page.getByLabel("Modifier", { exact: true })).toHaveValue("-3");
  await player.open("dice?roll=2d6+1");
  await expect(page.getByLabel("Dice notation")).toHaveValue("2d6+1");
});
