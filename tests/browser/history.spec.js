import { expect, test } from "../support/player.js";

async function throwEach(player, ...totals) {
  await player.open("dice?roll=1d100&dice=own");
  for (const total of totals) await player.throwDice(total);
  await player.saved("history", totals.length);
  await player.open("history");
}

const headlines = (player) => player.history.locator(".logged > b");

test("an evening leaves as a log, by Send, as text and as a file", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => !files;
    navigator.share = async ({ text }) => Object.assign(window, { sent: text });
  });
  await throwEach(player, 11, 22, 33);
  await player.press(player.history.nth(1).getByRole("button"));
  await page.getByLabel("Note").fill("The *bridge*");
  await player.tap("Pin");
  await player.closeSheet();
  await expect(player.history.nth(1)).toHaveText(/22.*The \*bridge\*.*Pinned/);

  await player.tap("Export log");
  await player.tap("Send");
  await player.tap("Copy as text");
  const file = await player.download("Save file");
  expect(file).toMatch(/\*\*11\*\*.*\*\*22\*\* \(Pinned\).*Note: The \\\*bridge\\\*.*\*\*33\*\*/s);
  expect(await page.evaluate(async () => [window.sent, await navigator.clipboard.readText()])).toEqual([
    file,
    file,
  ]);
  await player.tap("Pinned");
  expect((await player.download("Save file")).match(/\*\*\d+\*\*/g)).toEqual(["**22**"]);

  await page.reload();
  await player.tap("Pinned only");
  await expect(player.history).toHaveText([/22.*The \*bridge\*/]);
});

test("a search survives Back, follows a deletion and can be exported", async ({ player, page }) => {
  await throwEach(player, 7, 70, 7);
  const search = page.getByRole("searchbox");
  await search.fill("today 7");
  await expect(headlines(player)).toHaveText(["7", "7"]);
  await player.press(page.getByRole("link", { name: "Casters" }));
  await page.goBack();
  await expect(search).toHaveValue("today 7");
  await player.press(player.history.first().getByRole("button"));
  await player.closeSheet("Delete");
  await expect(headlines(player)).toHaveText(["7"]);
  await player.tap("Export log");
  await player.tap("Search");
  await player.tap("Undo");
  await expect(player.sheet).toContainText("2 rolls");
  await expect(page.locator(".logged > b")).toHaveText(["7", "7"]);
  expect((await player.download("Save file")).match(/\*\*\d+\*\*/g)).toEqual(["**7**", "**7**"]);
});

test("History opens where it was left, until there is a new roll", async ({ player, page }) => {
  await throwEach(player, ...Array.from({ length: 16 }, (_, index) => index + 1));
  const row = player.history.nth(9);
  await row.evaluate((element) => element.scrollIntoView());
  await player.press(page.getByRole("link", { name: "Dice" }));
  await page.goBack();
  await expect(row).toBeInViewport();
  await expect(player.history.first()).not.toBeInViewport();
  await player.press(page.getByRole("link", { name: "Dice" }));
  await player.throwDice(99);
  await page.goBack();
  await expect(headlines(player).first()).toHaveText("99");
  await expect(player.history.first()).toBeInViewport();
});
