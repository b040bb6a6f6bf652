import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startPhone } from "../support/phone.js";
import { probe } from "./probe.js";

const CPU_THROTTLE = 4;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
/** A peer's web fonts and trackers fail at once, which can only flatter it. */
const ONLY_LOCALHOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost";
/** Longer than the double-tap guard. */
const BETWEEN_TAPS_MS = 300;
const PATIENCE_MS = 60_000;

const scratch = mkdtempSync(join(tmpdir(), "fizzle-bench-"));
const running = new Set();
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
process.on("exit", () => {
  for (const phone of running) phone.kill();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
});

const patiently = (waiting) => Promise.race([waiting, sleep(PATIENCE_MS, undefined, { ref: false })]);

export const scratchPath = (name) => join(scratch, name);
export const newProfile = () => mkdtempSync(scratchPath("profile-"));

/** Starts a browser as a slow phone, opens the app, and hands it to `use` once its button is painted. */
export async function onHandset(app, profile, { isNetworkSlow, tapsAtOnce }, use) {
  const phone = await startPhone(profile, [ONLY_LOCALHOST]);
  running.add(phone);
  const { page, context, browser } = phone;
  const devtools = await context.newCDPSession(page);
  const screen = { width: 360, height: 640, deviceScaleFactor: 2, mobile: true };
  await devtools.send("Emulation.setDeviceMetricsOverride", screen);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await page.addInitScript(probe, { button: app.button, result: app.result, tapsAtOnce });
  // The browser's own start-up must not be charged to the app.
  await sleep(1000);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_THROTTLE });
  if (isNetworkSlow) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  }
  await devtools.send("Page.navigate", { url: app.host.origin + app.path });

  /** Straight through the protocol: Playwright's own helpers would add their work to the page's. */
  async function inPage(action, ...input) {
    const expression = `(${action})(...${JSON.stringify(input)})`;
    const reply = await devtools.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    if (reply.exceptionDetails)
      throw new Error(`${expression}: ${reply.exceptionDetails.exception?.description}`);
    return reply.result.value;
  }

  async function time(action, selector, text) {
    await inPage((selector, text) => probe.arm(selector, text ?? undefined), selector, text);
    // A random pause, so that taps fall evenly between frames.
    await sleep(BETWEEN_TAPS_MS + Math.random() * 17);
    await action();
    await sleep(150);
    const elapsed = await patiently(inPage(() => probe.elapsed));
    if (elapsed === undefined) throw new Error(`${app.name} showed nothing new in ${selector}`);
    return elapsed;
  }

  /** The target is a control's name if it starts with a capital, and otherwise a selector. */
  async function tap(target, selector, text) {
    const point = await inPage(async (target) => {
      const isNamed = (control) => (control.ariaLabel ?? control.textContent.trim()) === target;
      const find = () =>
        /^[A-Z]/.test(target)
          ? [...document.querySelectorAll("a, button")].findLast(isNamed)
          : document.querySelector(target);
      for (let tries = 0; !find() && tries < 100; tries++)
        await new Promise((resolve) => setTimeout(resolve, 100));
      const element = find();
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, target);
    async function touch() {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
      await sleep(50 + Math.random() * 17);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    return time(touch, selector, text);
  }

  /** The most memory that any page process has held, workers included, in MB. Linux only. */
  async function peakMemory() {
    if (process.platform !== "linux") return NaN;
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1024;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakOf));
  }

  try {
    const ready = await patiently(inPage(() => probe.ready));
    if (!ready) throw new Error(`${app.name} never showed ${app.button}`);
    return await use({ page, devtools, ready, inPage, time, tap, peakMemory });
  } finally {
    await phone.quit();
    running.delete(phone);
  }
}

/** Waits until the app's service worker has cached it. */
export const installed = ({ inPage }) =>
  inPage(async () => {
    const registration = await navigator.serviceWorker.ready;
    while (registration.active.state !== "activated")
      await new Promise((resolve) => setTimeout(resolve, 100));
  });
