import { comeOnline, expect, test } from "../support/builds.js";
import { playerOn } from "../support/player.js";

async function expectWorksOffline(launch, site, phone) {
  await phone.quit();
  await site.stop();
  const again = await launch();
  await again.install();
  await again.open("collections/bundled.starter");
  await expect(again.page.getByRole("link", { name: /Wild surge effects/ })).toBeVisible();
  return again;
}

const portal = (response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Log in</h1>");

const FAULTS = {
  "an interrupted first install": (request) => request.url.endsWith(".png") && request.destroy(),
  "a captive portal's reply for the page": (request, response) =>
    request.url.endsWith(".txt") && portal(response),
  "a captive portal's reply for the worker": (request, response) =>
    request.url.endsWith("sw.js") && portal(response),
  "a captive portal's reply for a script": (request, response) =>
    request.headers["sec-fetch-dest"] === "empty" && request.url.endsWith(".js") && portal(response),
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`after ${name}, it is not ready offline until it has healed`, async ({ launch, site }) => {
    site.intercept = fault;
    const phone = await launch();
    await phone.open();
    await expect(phone.page.getByText("The offline copy is incomplete")).toBeVisible();
    site.intercept = undefined;
    await comeOnline(phone.page);
    await expect(phone.page.getByText("Ready offline")).toBeVisible();
    await expectWorksOffline(launch, site, phone);
  });
}

for (const stalled of ["sw.js", ".png"]) {
  test(`when a request for ${stalled} is never answered, the check ends with what to do`, async ({
    player,
    page,
    site,
  }) => {
    site.intercept = (request) => request.url.endsWith(stalled);
    await player.open();
    await expect(page.getByText("Checking the offline copy…")).toBeVisible();
    await expect(page.getByText("The offline copy is incomplete. Connect")).toBeVisible({ timeout: 30_000 });
  });
}

test("a stalled download is given up and tried again, unasked", async ({ player, page, site }) => {
  site.intercept = (request) => {
    const isStalled = request.url.endsWith(".png") && request.headers["sec-fetch-dest"] === "empty";
    if (isStalled) site.intercept = undefined;
    return isStalled;
  };
  await player.open();
  await expect(page.getByText("The offline copy is incomplete")).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText("Ready offline")).toBeVisible({ timeout: 80_000 });
});

test("where site data is blocked, it says what to allow", async ({ player, page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("Denied", "SecurityError"));
    Object.assign(navigator.serviceWorker, { getRegistration: refuse, register: refuse });
  });
  await player.open();
  await expect(page.getByText("Allow site data")).toBeVisible();
});

test("on a host that adds to its HTML, it goes offline and updates, but not to a captive portal", async ({
  launch,
  site,
  build,
}) => {
  const newer = build("9.9.9");
  let replies = 0;
  site.editPage = (html) =>
    html.replace("</body>", `<script type="text/plain">${replies++}</script></body><!-- host -->`);
  const phone = await launch();
  await phone.install();

  site.root = newer;
  let portalReplies = 0;
  site.intercept = (request, response) =>
    !request.url.endsWith("sw.js") && ++portalReplies && portal(response);
  await comeOnline(phone.page);
  await expect.poll(() => portalReplies).toBeGreaterThan(0);
  const pending = async () => {
    const { installing, waiting } = await navigator.serviceWorker.ready;
    return installing?.state ?? waiting?.state;
  };
  await expect.poll(() => phone.page.evaluate(pending)).toBeUndefined();
  await phone.page.reload();
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
  await expect(phone.button("Update")).toHaveCount(0);

  site.intercept = undefined;
  await phone.open("settings");
  await expect(async () => {
    await comeOnline(phone.page);
    await expect(phone.button("Update")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await phone.tap("Update");
  await expect(phone.page.getByText("Fizzle 9.9.9")).toBeAttached();
  await expectWorksOffline(launch, site, phone);
});

const redirect = (response, location) => response.writeHead(301, { location }).end();

/** How each kind of host answers for `folder`, an address with no slash at its end. */
const HOSTS = {
  "adds the slash": (folder) => (request, response) =>
    request.url === folder && redirect(response, `${folder}/`),
  "serves the page there": (folder, site) => (request, response) =>
    request.url === folder && site.sendPage(response),
  "takes the slash away": (folder, site) => (request, response) =>
    request.url === folder
      ? site.sendPage(response)
      : request.url === `${folder}/` && redirect(response, folder),
};

for (const [name, host] of Object.entries(HOSTS)) {
  test(`an address with no slash works on a host that ${name}`, async ({ launch, site }) => {
    const bare = site.url.slice(0, -1);
    site.intercept = host(new URL(bare).pathname, site);
    const phone = await launch();
    await phone.page.goto(`${bare}#/dice?roll=4d6kh3`, { waitUntil: "commit" });
    await phone.roll();
    await expect(phone.result).toContainText("4d6kh3");
    expect(phone.page.url()).toContain(`${site.url}#/dice`);
    await phone.install();
    const again = await expectWorksOffline(launch, site, phone);
    // Offline, no worker may answer outside its folder. The browser's memory of the redirect leads there.
    if (name !== "adds the slash") return;
    await again.page.goto(bare);
    await expect(again.page.getByText("Ready offline")).toBeVisible();
  });
}

test("a deleted cache is noticed, and refilled on the next connection", async ({ launch, site }) => {
  const phone = await launch();
  await phone.install();
  await site.stop();
  await phone.page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await phone.open("settings");
  await expect(phone.page.getByText("The offline copy is incomplete")).toBeVisible();
  await site.restart();
  await comeOnline(phone.page);
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
  await expectWorksOffline(launch, site, phone);
});

test("where service workers are missing, it says why and still rolls", async ({ player, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    delete Navigator.prototype.storage;
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await player.open();
  await expect(page.getByText(/offline use takes https/)).toBeVisible();
  await player.open("bind");
  await player.roll();
  await player.saved("history", 1);
});

test("an update waits for consent, and reloads only the tab that gave it", async ({
  launch,
  site,
  build,
}) => {
  const buildB = build("9.9.9");
  const phone = await launch();
  await phone.install();
  const other = playerOn(await phone.context.newPage(), site);
  await other.open("tables/import");
  await other.page.getByLabel("Table text").fill("Owl\nFox");
  await other.open("bind?dice=own");
  await other.throwDice(5);
  await other.page.evaluate(() => Object.assign(window, { isSamePage: true }));

  site.root = buildB;
  await phone.page.bringToFront();
  await phone.open("settings");
  await comeOnline(phone.page);
  await expect(phone.button("Update")).toBeVisible();
  await expect(phone.page.getByText("Fizzle 9.9.9")).toHaveCount(0);
  await phone.tap("Update");
  await expect(phone.result).toContainText("Second throw");
  await phone.open("settings");
  await expect(phone.page.getByText("Fizzle 9.9.9")).toBeAttached();

  await other.page.bringToFront();
  await expect(other.result).toContainText("Second throw");
  await other.open("tables/import");
  await expect(other.page.getByRole("table")).toContainText("Fox");
  expect(await other.page.evaluate(() => window.isSamePage)).toBe(true);
  await other.open("bind");
  await other.enter(12);
  await expect.poll(async () => (await other.stored("history"))[0].result.prompt).toBeUndefined();

  const again = await expectWorksOffline(launch, site, phone);
  await again.open("settings");
  await expect(again.page.getByText("Fizzle 9.9.9")).toBeAttached();
  await again.open("tables/import");
  await expect(again.page.getByLabel("Table text")).toHaveValue("Owl\nFox");
});

test("the Content-Security-Policy blocks injected script", async ({ page, site }) => {
  await page.goto(site.url);
  const ran = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    return window.ran;
  });
  expect(ran).toBeUndefined();
});
