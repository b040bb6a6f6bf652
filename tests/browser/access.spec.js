import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/player.js";

/** Visits every screen and the main sheets, with a campaign's data in them. */
async function tour(player, check) {
  await player.open("settings");
  await player.chooseFile("backup.json", readFileSync("tests/fixtures/backup-v1.json"));
  await expect(player.page.getByRole("status")).toBeVisible();
  const [[caster], [table]] = await player.stored("casters", "tables");
  const paths = [
    "settings",
    "",
    "bind",
    "miscast",
    "fumble",
    "dice",
    "casters",
    `casters/${caster.id}`,
    "tables",
    "tables/binding-mishaps",
    `tables/${table.id}/edit`,
    `table/${table.id}`,
    "history",
  ];
  for (const path of paths) {
    await player.open(path);
    await player.page.waitForTimeout(100);
    await check(path);
  }
  await player.open("tables/import");
  await player.page.getByLabel("Table text").fill("Notes on play.\n\nd4 Sky\n1-2 Rain\n5 Sun");
  await expect(player.page.getByRole("table")).toBeVisible();
  await check("import");
  await player.open("bind?rank=3");
  await player.throwDice(5, 5, 3, 1);
  await check("keypad");
  await player.enter(9);
  await check("question");
  await player.tap("Saved");
  for (const name of ["Dice and corrections", "All odds", "Options"]) {
    await player.tap(name);
    await expect(player.sheet).toBeVisible();
    await check(name);
    await player.closeSheet();
  }
}

for (const colorScheme of ["dark", "light"]) {
  test(`no axe violation when ${colorScheme}`, async ({ player, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(player, async (where) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          where,
        )
        .toEqual([]);
    });
  });
}

function layoutFaults() {
  const scope = document.querySelector("dialog") ?? document.body;
  const small = [...scope.querySelectorAll("a, button, input, select, textarea, summary")].filter(
    (control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return control.checkVisibility({ contentVisibilityAuto: true }) && Math.min(width, height) < 47.5;
    },
  );
  const wide = [...document.querySelectorAll("html, .scroller, .controls, .sheet-body, .card-body")].filter(
    (box) => box.scrollWidth > box.clientWidth + 1,
  );
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 100));
}

for (const [name, width, height, textSize] of [
  ["320 px", 320, 568, 16],
  ["landscape", 640, 360, 16],
  ["a tablet", 820, 1180, 16],
  ["200% text", 360, 640, 32],
]) {
  test(`targets are 48 px and nothing overflows at ${name}`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open();
    await page.evaluate(
      (size) => document.documentElement.style.setProperty("font-size", `${size}px`),
      textSize,
    );
    await tour(player, async (where) => expect.soft(await page.evaluate(layoutFaults), where).toEqual([]));
  });
}

test("Roll stays in place whatever comes up, and works from the keyboard", async ({ player, page }) => {
  await player.open("bind?rank=9");
  const place = await player.button("Roll").boundingBox();
  await player.button("Roll").focus();
  for (let rolls = 0; rolls < 30; rolls++) {
    await page.keyboard.press("Enter");
    expect(await player.button("Roll").boundingBox()).toEqual(place);
  }
  await player.saved("history", 30);
  // The odds make room for a question, which the last roll may have asked.
  const answers = player.result.locator(".answer");
  while (await answers.count()) await answers.first().press("Enter");
  await player.button("All odds").press("Enter");
  await player.sheet.locator("summary", { hasText: "Wounded" }).press("Enter");
  await expect(player.sheet).toContainText("Spine (Neck)");
  await page.keyboard.press("Escape");
  await expect(player.button("All odds")).toBeFocused();
});
