import { setTimeout as sleep } from "node:timers/promises";
import { figures } from "./figures.js";
import { installed, newProfile, onHandset } from "./handset.js";

/** About the time that it takes to see the screen and reach for the button. */
const REACH_MS = 700;
const LATER_TAPS = 12;
/** Time for a change to reach the database before the browser quits. */
const SAVE_MS = 1000;
const PLAY = { path: "/#/", button: "[aria-label=Favourites] button" };

const FIRST_TAP = "First tap, ms";
const TO_RESULT = "Relaunch to a result, tapping at once, ms";
/** A peer has no board, so its quickest way to a roll stands beside a favourite. */
const FAVOURITE_ROWS = {
  [TO_RESULT]: "Offline launch to a favourite's result, ms",
  [FIRST_TAP]: "A favourite's first tap, ms",
};

/** Restarts the browser with the server down, and taps. */
export async function timeRelaunch(app, profile, add) {
  app.host.isDown = true;
  await onHandset(app, profile, {}, async ({ ready, tap }) => {
    add("Offline relaunch, ms", ready.time);
    await sleep(REACH_MS);
    add(FIRST_TAP, await tap(app.button, app.result));
    for (let count = 0; count < LATER_TAPS; count++) add("Later taps, ms", await tap(app.button, app.result));
  });
  await onHandset(app, profile, { tapsAtOnce: true }, ({ ready }) => add(TO_RESULT, ready.rolled));
  app.host.isDown = false;
}

/** The way that players come: a launch on Play, and a tap on a favourite. */
async function timeFavourite(fizzle, profile, add) {
  await onHandset(fizzle, profile, {}, async ({ page }) => {
    await page.getByRole("button", { name: "Save favourite" }).click();
    await sleep(SAVE_MS);
  });
  const play = { ...fizzle, ...PLAY };
  play.host.isDown = true;
  await onHandset(play, profile, { tapsAtOnce: true }, ({ ready }) =>
    add(FAVOURITE_ROWS[TO_RESULT], ready.rolled),
  );
  await onHandset(play, profile, {}, async ({ tap }) => {
    await sleep(REACH_MS);
    add(FAVOURITE_ROWS[FIRST_TAP], await tap(play.button, play.result));
  });
  play.host.isDown = false;
}

export async function benchLaunch({ fizzle, peers, runs }) {
  const table = figures("Load, relaunch and taps");
  for (let run = 0; run < runs; run++) {
    for (const app of [fizzle, ...peers]) {
      const add = (row, value) => table.add(row, app.name, value);
      const profile = newProfile();
      await onHandset(app, profile, { isNetworkSlow: true }, async (handset) => {
        add("Cold load, ms", handset.ready.time);
        add("Bytes until then, kB", handset.ready.bytes / 1000);
        await installed(handset);
      });
      await timeRelaunch(app, profile, (row, value) => {
        add(row, value);
        if (app !== fizzle && row in FAVOURITE_ROWS) add(FAVOURITE_ROWS[row], value);
      });
      if (app === fizzle) await timeFavourite(fizzle, profile, add);
    }
  }
  table.print((row) => Object.fromEntries(peers.map(({ name }) => [`÷ ${name}`, row.Fizzle / row[name]])));
}
