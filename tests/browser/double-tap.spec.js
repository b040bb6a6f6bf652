import { crawl } from "../support/crawl.js";
import { expect, test } from "../support/player.js";
import { SCENES } from "../support/scenes.js";

const BETWEEN_TAPS_MS = 200;

test.use({ serviceWorkers: "block" });

for (const [name, scene] of Object.entries(SCENES)) {
  test(`a double tap acts once, and a message covers no control: ${name}`, async ({ player, site, page }) => {
    test.slow();
    await crawl({ player, site }, scene, {
      async tryControl(where, tap) {
        // The second tap lands on whatever the first has put there.
        await tap();
        await tap(BETWEEN_TAPS_MS);
        const { taps, covered } = await page.evaluate(() => ({
          taps: sight.taps(),
          covered: sight.underToasts(),
        }));
        const isRepeat = taps.length === 2 && taps.every(({ repeats }) => repeats);
        if (!isRepeat) expect.soft(taps, where).toHaveLength(1);
        expect.soft(covered, `under the message of ${where}`).toEqual([]);
      },
    });
  });
}
