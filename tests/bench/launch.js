import { setTimeout as sleep } from "node:timers/promises";
import { figures } from "./figures.js";
import { installed, newProfile, onHandset } from "./handset.js";

/** About the time that it takes to see the screen and reach for the button. */
const REACH_MS = 700;
const LATER_TAPS = 12;
/** Time for a change to reach the database before the browser quits. */
const SAVE_MS = 1000;
export const PLAY = { path: "/#/", button: "[aria-label=Favourites] button" };
const NEW_PLAY = { path: "/#/", button: ".game" };

const COLD_PLAY = "Cold load of Play, ms";
const FIRST_TAP = "First tap, ms";
const LATER = "Later taps, ms";
const TO_RESULT = "Relaunch to a result, tapping at once, ms";
/** A peer has no board, so its quickest way to a roll stands beside a favourite. */
const FAVOURITE_ROWS = {
  [TO_RESULT]: "Offline launch to a favourite's result, ms",
  [FIRST_TAP]: "A favourite's first tap, ms",
  [LATER]: "A favourite's later taps, ms",
};

/** Restarts the browser with the server down, and taps. */
export async function timeRelaunch(app, profile, add) {
  app.host.isDown = true;
  await onHandset(app, profile, {}, async ({ ready, tap }) => {
    add("Offline relaunch, ms", ready.time);
    await sleep(REACH_MS);
    add(FIRST_TAP, await tap(app.button, app.result));
    for (let count = 0; count < LATER_TAPS; count++) add(LATER, await tap(app.button, app.result));
  });
  await onHandset(app, profile, { tapsAtOnce: true }, ({ ready }) => add(TO_RESULT, ready.rolled));
  app.host.isDown = false;
}

export async function saveFavourite({ tap }) {
  await tap("Save favourite", ".toasts");
  await sleep(SAVE_MS);
}

/** The way that players come: a launch on Play, and a tap on a favourite. */
export async function timeFavourite(fizzle, profile, add) {
  const play = { ...fizzle, ...PLAY };
  play.host.isDown = true;
  await onHandset(play, profile, { tapsAtOnce: true }, ({ ready }) =>
    add(FAVOURITE_ROWS[TO_RESULT], ready.rolled),
  );
  await onHandset(play, profile, {}, async ({ tap }) => {
    await sleep(REACH_MS);
    add(FAVOURITE_ROWS[FIRST_TAP], await tap(play.button, play.result));
    for (let count = 0; count < LATER_TAPS; count++)
      add(FAVOURITE_ROWS[LATER], await tap(play.button, play.result));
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
        if (app !== fizzle) add(COLD_PLAY, handset.ready.time);
        await installed(handset);
        if (app === fizzle) await saveFavourite(handset);
      });
      if (app === fizzle)
        await onHandset({ ...app, ...NEW_PLAY }, newProfile(), { isNetworkSlow: true }, ({ ready }) =>
          add(COLD_PLAY, ready.time),
        );
      await timeRelaunch(app, profile, (row, value) => {
        add(row, value);
        if (app !== fizzle && row in FAVOURITE_ROWS) add(FAVOURITE_ROWS[row], value);
      });
      if (app === fizzle) await timeFavourite(fizzle, profile, add);
    }
  }
  table.print((row) => Object.fromEntries(peers.map(({ name }) => [`÷ ${name}`, row.Fizzle / row[name]])));
}
