import { expect, playerOn, test } from "../support/player.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const rows = (page) => page.locator(".table-row");

/** Imports one table, and goes from its roll screen to its editor. */
async function edit(player, text) {
  await player.importTable(text);
  await player.press(link(player.page, "Back"));
  await player.press(link(player.page, "Edit"));
}

test("10,000 rows import, scroll, search and roll", async ({ player, page }) => {
  await player.open("tables/import");
  await player.chooseFile(
    "Surges.txt",
    Array.from({ length: 10_000 }, (_, index) => `${index + 1} Surge no${index + 1}.`).join("\n"),
  );
  await player.tap("Save");
  await player.roll();
  await expect(player.result).toContainText(/Surge no\d+/);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(async () => {
    await page.locator(".scroller").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await expect(page.getByText("Surge no10000.")).toBeInViewport({ timeout: 300 });
  }).toPass();
  await page.getByLabel("Search rows").fill("no7777");
  await expect(page.locator(".table-row")).toHaveText([/7777 0.01%/]);
  await player.open("tables");
  await page.getByLabel("Search tables and rows").fill("no4242");
  await page.getByRole("link", { name: /Surges · 4242/ }).click();
  await expect(page.locator(".list [aria-current]")).toBeInViewport();
});

test("editing a table leaves History as it was", async ({ player, page }) => {
  await player.importTable("Cat\nDog");
  await player.flip("My dice");
  await player.throwDice(2);
  await player.flip("My dice");
  await player.press(link(page, "Back"));
  await player.press(link(page, "Edit"));
  await player.tap(/Dog/);
  await player.closeSheet("Delete");
  await player.tap("Done");
  await player.roll();
  await expect(player.result.getByRole("heading")).toHaveText("Cat");
  await player.open("history");
  await expect(player.history).toHaveText([/Cat/, /Dog/]);
});

test("a table is written in the editor, and its link survives a rename", async ({ player, page }) => {
  await player.importTable("d1 Colour\n1 Red");
  await player.open("tables");
  await player.tap("New table");
  await page.getByLabel("Name").fill("Hats");
  await player.tap("Add row");
  await player.sheet.getByLabel("Text").fill("2d1 hats, dyed");
  await player.flip("Roll its dice at once");
  await player.tap("Add a link");
  await player.tap(/^Colour/);
  await player.closeSheet("Done");
  await player.open("collections/own");
  await player.press(link(page, /^Colour/));
  await player.press(link(page, "Edit"));
  await page.getByLabel("Name").fill("Hue");
  await player.open("collections/own");
  await player.roll("Roll Hats");
  await expect(player.result).toContainText(/2 hats, dyed Red.*Hue/);
});

test("draws without repeats run out, and can be reset", async ({ player }) => {
  await player.importTable("Red\nGreen\nBlue");
  await player.tap("Options");
  await player.flip("No repeats");
  await player.closeSheet("Done");
  const seen = [];
  for (let draw = 0; draw < 4; draw++) {
    await player.roll();
    seen.push((await player.result.getByRole("heading").textContent()).trim());
  }
  expect([...seen.slice(0, 3).sort(), seen[3]]).toEqual(["Blue", "Green", "Red", "Nothing left"]);
  await player.tap(/^Reset/);
  await expect(player.odds).toContainText("3 results");
});

test("a player's table stands in for the curses", async ({ player }) => {
  await player.importTable("d2 House curses\n1 Warts\n2 Hiccups");
  await player.open("tables");
  await player.tap("Use in the rules");
  await player.tap(/^Curse table/);
  await player.tap(/^House curses/);
  await expect(player.button(/^Curse table/)).toContainText("House curses · Your tables");
  await player.closeSheet();
  await player.open("bind?dice=own");
  await player.throwDice(2, 2, 4, 2);
  await expect(player.result).toContainText(/Hiccups.*“House curses”/);
});

for (const [format, extension] of [
  [/^Markdown/, "md"],
  [/^CSV/, "csv"],
]) {
  test(`a table exported as ${extension} reads back with what it links to`, async ({ player, page }) => {
    await player.importTable("d4 Hat\n1-3 A [[Colour]] hat\n4 =SUM(A1)\n\nd2 Colour\n1 Red\n2 Blue");
    await player.open("collections/own");
    await player.press(link(page, /^Hat/));
    await player.tap("Export");
    const file = await player.download(format);
    await player.closeSheet();
    await player.open("tables/import");
    await player.chooseFile(`tables.${extension}`, file);
    await expect(page.getByRole("table")).toHaveText([/1–3A Colour hat4=SUM\(A1\)/, "1Red2Blue"]);
  });
}

test("Foundry gets a file for each linked table", async ({ player, page }) => {
  await player.importTable("d1 Hat\n1 A [[Colour]] hat\n\nd2 Colour\n1 Red\n2 Blue");
  await player.open("collections/own");
  await player.press(link(page, /^Hat/));
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await player.tap("Export");
  await player.tap(/^Foundry JSON/);
  await expect.poll(() => names).toEqual(["Hat.json", "Colour.json"]);
});

test("an empty row leaves a d6 a d6, and a written one makes it a d7", async ({ player, page }) => {
  await edit(player, "Ant\nBee\nCat\nDog\nEel\nFox");
  await player.tap("Add row");
  await player.sheet.getByLabel("Text").fill("Gnu");
  await player.sheet.getByLabel("Text").fill("  ");
  await player.tap("Next row");
  await player.closeSheet("Done");
  await expect(rows(page)).toHaveCount(6);
  await expect(page.getByLabel("Dice")).toHaveValue("d6");
  await player.tap("Add row");
  await player.sheet.getByLabel("Text").fill("Gnu");
  await player.closeSheet("Done");
  await expect(page.getByLabel("Dice")).toHaveValue("d7");
});

test("a typed die is never changed, and the editor offers a better one", async ({ player, page }) => {
  await edit(player, "Ant\nBee\nCat");
  await page.getByLabel("Dice").fill("");
  await page.getByLabel("Dice").pressSequentially("d3");
  await player.tap("Add row");
  await player.sheet.getByLabel("Text").fill("Dog");
  await player.closeSheet("Done");
  await page.reload();
  await expect(page.getByLabel("Dice")).toHaveValue("d3");
  await expect(player.alert).toContainText("4 cannot be rolled");
  await player.tap("Use d4");
  await expect(page.getByLabel("Dice")).toHaveValue("d4");
});

test("a row with a million spaces in it can be typed, kept and rolled", async ({ player }) => {
  await edit(player, "d1 Gaps\n1 Near");
  await player.tap(/Near/);
  await player.sheet.getByLabel("Text").fill(`Near 1${" ".repeat(1e6)}far`);
  await player.closeSheet("Done");
  await player.tap("Done");
  await player.roll();
  await expect(player.result).toContainText("Near 1 far");
});

test("a name that is wiped out is kept until another is typed", async ({ player, page }) => {
  await edit(player, "d2 Moods\n1 Calm\n2 Wild");
  await page.getByLabel("Name").fill("");
  await player.tap("Done");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Moods");
});

test("two tabs edit one table, and both edits hold", async ({ player, page, context, site }) => {
  await edit(player, "Cat\nDog");
  await player.saved("tables", 1);
  const other = playerOn(await context.newPage(), site);
  await other.page.goto(page.url());
  await other.tap(/Dog/);
  await player.tap(/Cat/);
  await player.sheet.getByLabel("Text").fill("Lynx");
  await other.sheet.getByLabel("Text").fill("Wolf");
  await player.sheet.getByLabel("Text").fill("Lynx cub");
  for (const tab of [player, other]) {
    await tab.closeSheet("Done");
    await expect(rows(tab.page)).toHaveText(["1 Lynx cub", "2 Wolf"]);
  }
  await page.reload();
  await expect(rows(page)).toHaveText(["1 Lynx cub", "2 Wolf"]);
});

test("a new table that is left blank is not kept", async ({ player, page }) => {
  await player.open("tables");
  await player.tap("New table");
  await player.saved("tables", 1);
  await page.goBack();
  await player.saved("tables", 0);
});
