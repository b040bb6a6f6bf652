import { crawl } from "../support/crawl.js";
import { expect, test } from "../support/player.js";
import { SCENES } from "../support/scenes.js";

test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" });

function layoutFaults() {
  const faults = {
    overlapping: sight.overlappingText(),
    overflowing: sight.overflowing(),
    broken: sight.brokenWords(),
    covered: sight.underToasts(),
  };
  return Object.entries(faults).filter(([, found]) => found.length);
}

/** A headline's first line, every answer to a question, and the top of the pad. */
const hiddenAnswers = () => [
  ...sight.outOfView(".card .words h2", 32),
  ...sight.outOfView(".answers .answer, .pad input, .pad .keys > :first-child", 44),
];

for (const [name, scene] of Object.entries(SCENES)) {
  test(`with text at 200%, every tap's answer is in view: ${name}`, async ({ player, site, page }) => {
    test.slow();
    await crawl({ player, site }, scene, {
      prepare: (devtools) => devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } }),
      async look(where) {
        await expect(page.locator("html")).toHaveCSS("font-size", "32px");
        if (process.env.PICTURES)
          await page.screenshot({
            path: `${process.env.PICTURES}/${`${name} ${where}`.replace(/\W+/g, "-")}.png`,
          });
        expect.soft(await page.evaluate(layoutFaults), where).toEqual([]);
        expect.soft(await page.evaluate(hiddenAnswers), where).toEqual([]);
      },
      async tryControl(where, tap) {
        const words = () => page.evaluate(() => document.querySelector(".card .words")?.textContent);
        const before = await words();
        await tap();
        expect.soft(await page.evaluate(() => sight.showsAnswer()), `the answer to ${where}`).toBe(true);
        expect.soft(await page.evaluate(layoutFaults), `after ${where}`).toEqual([]);
        if ((await words()) !== before)
          expect.soft(await page.evaluate(hiddenAnswers), `after ${where}`).toEqual([]);
      },
    });
  });
}
