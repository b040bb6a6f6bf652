import { expect, test } from "../support/player.js";

const waitingOn = ({ page }) => page.getByRole("list", { name: "Recently deleted" }).getByRole("listitem");

async function rollAndClear(player) {
  await player.open("dice?roll=1d20&dice=own");
  for (const total of [4, 17]) await player.throwDice(total);
  await player.open("history");
  await player.tap("Clear history");
  await expect(player.history).toHaveCount(0);
  await player.saved("deleted", 1);
}

test("a cleared History outlasts a kill, and comes back", async ({ launch }) => {
  let phone = await launch();
  await rollAndClear(phone);
  await phone.kill();
  phone = await launch();
  await phone.open("history");
  await phone.press(phone.page.getByRole("link", { name: "Recently deleted" }));
  await expect(waitingOn(phone)).toHaveText([/Cleared History 2 rolls · 30 days left/]);
  await phone.tap("Bring back");
  await expect(waitingOn(phone)).toHaveCount(0);
  await phone.open("history");
  await expect(phone.history).toHaveText([/17/, /4/]);
});

test("a launch after 30 days frees the space", async ({ player, page }) => {
  await rollAndClear(player);
  await page.clock.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1000);
  await page.reload();
  await player.saved("deleted", 0);
});

test("deleting for good takes three taps, for one thing or for all", async ({ player, page }) => {
  await rollAndClear(player);
  await player.open("dice");
  await player.throwDice(9);
  await player.open("history");
  await player.press(player.history.getByRole("button"));
  await player.closeSheet("Delete");
  await player.open("deleted");
  await expect(waitingOn(player)).toHaveText([/Dice: 9/, /Cleared History/]);
  for (const [name, left] of [
    ["Delete Dice: 9 for good", 1],
    ["Empty", 0],
  ]) {
    await player.tap(name);
    await expect(player.button("Delete for good")).toBeDisabled();
    await player.flip("I am sure");
    await player.closeSheet("Delete for good");
    await expect(waitingOn(player)).toHaveCount(left);
    await player.saved("deleted", left);
  }
  await expect(page.getByText("Nothing is here")).toBeVisible();
});
