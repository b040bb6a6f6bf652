import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { onPath } from "../../tools/chromium.ts";
import { expect, test } from "../support/player.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"], {
    detached: true,
    stdio: "ignore",
  });
  async function send(path, body = {}, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  let session;
  await expect(async () => {
    session = `/${(await send("", { capabilities: {} })).sessionId}`;
  }).toPass({ timeout: 60_000 });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`),
    run: (script) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    async click(selector) {
      const element = await send(`${session}/element`, { using: "css selector", value: selector });
      await send(`${session}/element/${Object.values(element)[0]}/click`);
    },
    close: () => send(session, {}, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr") ?? onPath("firefox"),
    defaultViewport: { width: 360, height: 640 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.evaluate("setTimeout(() => location.reload())"),
    run: (script) => page.evaluate(script),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

for (const [name, start] of [
  ["WebKit", startWebKit],
  ["Firefox", startFirefox],
]) {
  test(`${name} rolls, keeps a favourite and History, imports, and reloads with the server stopped`, async ({
    site,
  }) => {
    const browser = await start();
    const until = (script) => expect.poll(() => browser.run(script).catch(() => ""), { timeout: 30_000 });
    const sees = (text) => until("document.getElementById('app').textContent").toContain(text);
    const open = (path) => browser.run(`location.hash = "#/${path}"`);
    const entries = until("document.querySelectorAll('[aria-label=History] li').length");
    try {
      await browser.goto(site.url);
      await sees("Ready offline");
      await open("bind?level=5&int=2&rank=2&save=14");
      await sees("Need 10+");
      await browser.click(".roll");
      await until("document.querySelectorAll('.card .die').length").toBeGreaterThan(1);
      await browser.click("[aria-label='Save favourite']");
      await open("history");
      await entries.toBe(1);

      await until(`(indexedDB.open("fizzle").onsuccess = ({ target }) => {
        target.result.transaction("favourites").objectStore("favourites").count().onsuccess = ({ target }) => {
          window.savedFavourites = target.result;
        };
      }) && window.savedFavourites`).toBe(1);

      await site.stop();
      await browser.run("window.isOldPage = true");
      await browser.reload();
      await until("String(window.isOldPage)").toBe("undefined");
      await entries.toBe(1);
      await open("");
      await sees("Spell binding, rank 2");
      await browser.click("[aria-label=Favourites] button");
      await until("document.querySelectorAll('.card .die').length").toBeGreaterThan(1);
      await open("history");
      await entries.toBe(2);

      await open("tables/import");
      await sees("Choose files");
      await browser.run(
        `Object.assign(document.querySelector("textarea"), { value: "1-3 Rain\\n4 Sun" }).dispatchEvent(new Event("input"))`,
      );
      await sees("d4 · 2 rows");
      await open("roll?name=Mystic%20Backlash");
      await sees("25 results");
    } finally {
      await browser.close();
    }
  });
}
