import { expect, test } from "../support/player.js";

const TABLES = `d2 Stranger
1 [[Name]], [[Trade]]
2 [[Name]] the [[Trade]]

d2 Name
1 Odile
2 Bram

d3 Trade
1 ferrywoman
2 tanner
3 thief`;

const SETUPS = [
  "bind?level=3&rank=3&save=14",
  "miscast?rank=4&level=4&defence=5&evasion=4",
  "critical?cost=3",
  "fumble?cost=3&will=12&agility=11",
  "dice?roll=4d6kh3",
  "roll?name=Stranger",
];

async function star(player, ...paths) {
  for (const path of paths) {
    await player.open(path);
    await player.tap("Save favourite");
  }
  await player.open();
}

test("30 rolls over six favourites take 30 taps, with nothing moved or clipped", async ({ player, page }) => {
  await player.importTable(TABLES);
  await star(player, ...SETUPS);
  await expect(page.locator(".toast")).toHaveCount(0);
  const places = () =>
    player.favourites.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const before = await places();
  for (const favourite of await player.favourites.all()) await expect(favourite).toBeInViewport({ ratio: 1 });
  for (let count = 0; count < 30; count++) {
    await player.rollFavourite(count % 6);
    const hidden = await page.evaluate(() => {
      const bottom = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
      return [bottom(".words") - bottom(".card-body"), bottom("#trail") - bottom(".card")];
    });
    expect(Math.max(...hidden), await player.result.textContent()).toBeLessThanOrEqual(0);
  }
  expect(await places()).toEqual(before);
  await player.saved("history", 30);
  expect(new URL(page.url()).hash).toBe("#/");
});

test("My dice, a question, a correction and Undo work on the board", async ({ player, page }) => {
  await star(player, "bind?rank=3&dice=own", "dice?roll=1d6");
  await player.rollFavourite(1);
  await player.enter(4);
  await player.rollFavourite(0);
  await player.enter(5, 5, 3, 6, 9);
  await expect(player.result).toContainText(/9 days if you save.*Throw d20, needs your save/);
  await player.tap("Lower Save");
  await player.tap("Roll it for me");
  await player.enter(13);
  await expect(player.result).toContainText("Lost for 9 days");
  await expect
    .poll(() => player.stored("favourites"))
    .toContainEqual(expect.objectContaining({ values: expect.objectContaining({ save: 13 }) }));
  await player.tap("Dice and corrections");
  await player.tap("Overrule: Failed");
  await player.closeSheet();
  await expect(player.result).toContainText("Lost for 9 months");
  await expect(player.button("Earlier results")).toHaveText(/1d6 4/);
  await player.tap("Undo");
  await expect(player.result.getByRole("heading")).toHaveText("4");
  await player.tap("Put back");
  await expect(player.result.getByRole("heading")).toHaveText("Lost for 9 months");
  await player.tap("Earlier results");
  await player.press(player.sheet.getByRole("button", { name: /1d6/ }));
  await expect(player.result.getByRole("heading")).toHaveText("4");
  await expect(page).toHaveURL(/#\/$/);
});

test("one part is rerolled, and the other stays", async ({ player }) => {
  await player.importTable(TABLES);
  await player.open("roll?name=stranger&dice=own");
  await player.throwDice(1, 1, 2);
  await expect(player.result).toContainText(/Odile, tanner.*Name Odile.*Trade tanner/);
  await player.tap("Reroll Trade");
  await player.enter(3);
  await expect(player.result).toContainText(/Rerolled Odile, thief/);
});

test("the star shows whether a setup is saved, and unsaves it", async ({ player }) => {
  await player.open("bind?rank=2");
  const isSaved = (value) =>
    expect(player.button("Save favourite")).toHaveAttribute("aria-pressed", `${value}`);
  await player.tap("Save favourite");
  await isSaved(true);
  await player.tap("Raise Spell rank");
  await isSaved(false);
  await player.tap("Lower Spell rank");
  await player.saved("favourites", 1);
  await player.tap("Save favourite");
  await isSaved(false);
  await player.saved("favourites", 0);
});

test("a new player rolls in two taps, finds it under Recent, and can hide a game", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press(page.getByRole("link", { name: /Critical/ }));
  await player.roll();
  await player.saved("history", 1);
  await player.open();
  await player.press(page.getByRole("list", { name: "Recent" }).getByRole("button").first());
  await player.saved("history", 2);
  await player.tap("Edit the board");
  await player.flip("Dragon Warriors");
  await player.closeSheet();
  await expect(page.getByRole("link", { name: /Miscast/ })).toHaveCount(0);
});

test("an unfinished roll is resumed wherever the app reopens, unless a link sets something up", async ({
  player,
  page,
}) => {
  await player.open("bind?dice=own");
  await player.throwDice(2);
  await expect.poll(async () => (await player.stored("history"))[0]?.result.trail.length).toBe(1);
  for (const [path, text] of [
    ["tables", "For: Second throw"],
    ["critical?cost=3", "Ready when you are"],
  ]) {
    await player.open(path);
    await page.reload();
    await expect(player.result).toContainText(text);
  }
});

test("a name that fits nothing, or several tables, gets a message", async ({ player }) => {
  await player.open("roll?name=Nothing%20here");
  await expect(player.alert).toContainText("“Nothing here”");
  await player.importTable("d2 Gems\n1 ruby\n2 pearl\n\nd2 Jewels\n1 jet\n2 opal");
  await player.saved("tables", 2);
  const { id } = (await player.stored("tables")).find(({ name }) => name === "Jewels");
  await player.open(`tables/${id}/edit`);
  await player.page.getByLabel("Name", { exact: true }).fill("Gems");
  await player.open("roll?name=gems");
  await expect(player.alert).toContainText("Several");
});

test("a linked deck that runs out is reset from the board", async ({ player }) => {
  await player.importTable(TABLES);
  await player.open("roll?name=Name");
  await player.tap("Options");
  await player.flip("No repeats");
  await player.closeSheet("Done");
  await star(player, "roll?name=Stranger");
  await player.rollFavourite();
  await expect(player.button(/^Reset/)).toHaveCount(0);
  await player.rollFavourite();
  await player.rollFavourite();
  await expect(player.result).toContainText("Nothing left");
  await player.tap("Reset (2 drawn)");
  await player.tap("Reroll Name");
  await expect(player.result.getByRole("heading")).toHaveText(/^(Odile|Bram)/);
});

test("earlier results name each draw, and a deleted table leaves the recent rolls", async ({
  player,
  page,
}) => {
  await player.importTable(TABLES);
  await player.open("roll?name=Name&draws=2&dice=own");
  await player.throwDice(1, 2);
  await player.open("dice?roll=1d6");
  await player.throwDice(4);
  await player.open();
  await expect(player.button("Earlier results")).toHaveText(/2 results: Odile, Bram/);
  const recent = page.getByRole("list", { name: "Recent" }).getByRole("listitem");
  await expect(recent).toHaveCount(2);
  await player.open("tables");
  await player.press(page.getByRole("link", { name: /Your tables/ }));
  await player.tap("Edit collection");
  await player.tap("Delete collection");
  await player.open();
  await expect(recent).toHaveText([/1d6/]);
});
