import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startPhone } from "./phone.js";
import { startSite } from "./site.js";

const DOUBLE_TAP_MS = 290;

/** What a player does and sees, on one page. */
export function playerOn(page, site) {
  const button = (name, within = page) =>
    within.getByRole("button", { name, exact: typeof name === "string" });
  const player = {
    page,
    button,
    result: page.getByRole("region", { name: "Result" }),
    odds: page.getByRole("region", { name: "Odds" }),
    history: page.getByRole("list", { name: "History" }).getByRole("listitem"),
    favourites: page.getByRole("list", { name: "Favourites" }).getByRole("listitem"),
    alert: page.getByRole("alert"),
    sheet: page.getByRole("dialog"),
    open: (path = "") => page.goto(`${site.url}#/${path}`),
    /** Waits afterwards, or the next tap could be taken for the second half of a double tap. */
    async press(control) {
      await control.click();
      await page.waitForTimeout(DOUBLE_TAP_MS);
    },
    tap: (name, within) => player.press(button(name, within)),
    flip: (name) => player.press(page.getByRole("switch", { name })),
    roll: (name = "Roll") => player.tap(name),
    rollFavourite: (place = 0) => player.press(player.favourites.nth(place).getByRole("button").first()),
    async enter(...totals) {
      for (const total of totals) {
        await page.getByRole("textbox", { name: "Dice total" }).fill(`${total}`);
        await page.keyboard.press("Enter");
      }
    },
    async throwDice(...totals) {
      await player.roll();
      await player.enter(...totals);
    },
    async closeSheet(name = "Close") {
      await player.tap(name, player.sheet);
      await page.waitForFunction(() => !history.state?.sheet);
    },
    async addCaster(name) {
      await player.tap("Options");
      await page.getByLabel("New caster").fill(name);
      await player.closeSheet("Add");
    },
    async importTable(text) {
      await player.open("tables/import");
      await page.getByRole("textbox", { name: "Table text" }).fill(text);
      await player.tap(/^Save( \d+ tables)?$/);
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), player.tap(name)]);
      return readFileSync(await file.path(), "utf8");
    },
    chooseFile: (name, content) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
    async install() {
      await player.open();
      await expect(page.getByText("Ready offline")).toBeVisible({ timeout: 40_000 });
    },
    /** What the database really holds, by store. */
    stored: (...stores) =>
      page.evaluate(async (stores) => {
        const wait = (request) =>
          new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const database = await wait(indexedDB.open("fizzle"));
        const transaction = database.transaction(stores);
        const lists = await Promise.all(stores.map((store) => wait(transaction.objectStore(store).getAll())));
        database.close();
        return stores.length > 1 ? lists : lists[0];
      }, stores),
    saved: (store, count) => expect.poll(async () => (await player.stored(store)).length).toBe(count),
  };
  return player;
}

/** Every test also checks that nothing was thrown, broke the CSP, or went to another origin. */
function watch(context, site, faults) {
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()),
  );
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
  player: async ({ page, context, site }, use) => {
    const faults = [];
    watch(context, site, faults);
    await use(playerOn(page, site));
    expect(faults).toEqual([]);
  },
  /** Each call starts the browser again on the same profile. */
  launch: async ({ site }, use, testInfo) => {
    const faults = [];
    const phones = [];
    await use(async () => {
      const phone = await startPhone(testInfo.outputPath("profile"));
      phones.push(phone);
      watch(phone.context, site, faults);
      return { ...phone, ...playerOn(phone.page, site) };
    });
    for (const phone of phones) await phone.kill();
    expect(faults).toEqual([]);
  },
});

export { expect };
