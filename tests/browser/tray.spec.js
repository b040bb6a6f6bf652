import { expect, test } from "../support/player.js";

test("At least is set by taps and keys, and stops at the ends", async ({ player, page }) => {
  await player.open("dice?roll=1d4");
  await expect(player.odds).toContainText("At least 3: 50%");
  for (let tap = 0; tap < 3; tap++) await player.button("Raise At least").click({ force: true });
  await expect(player.odds).toContainText("At least 4: 25%");
  await player.tap("Lower At least");
  await page.getByRole("slider", { name: "At least" }).press("ArrowLeft");
  await expect(player.odds).toContainText("At least 2: 75%");
});

test("dice with one total have no odds, and a comparison has one figure", async ({ player }) => {
  for (const [notation, total] of [
    ["d1", "1"],
    ["5", "5"],
    ["2+5", "7"],
  ]) {
    await player.open(`dice?roll=${notation}`);
    await player.roll();
    await expect(player.result.getByRole("heading")).toHaveText(total);
    await expect(player.result).not.toContainText("undefined");
    await expect(player.odds).toHaveCount(0);
  }
  await player.open("dice?roll=1d20+1>=16");
  await expect(player.odds).toHaveText("Success: 30%");
});
