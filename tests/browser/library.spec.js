import { expect, playerOn, test } from "../support/player.js";
import { shelvesText } from "../support/shelves.js";

const link = (page, name) => page.getByRole("link", { name, exact: typeof name === "string" });
const collections = (page) => page.getByRole("list", { name: "Collections" }).getByRole("listitem");
const HOARD = "d1 Hoard\n1 A chest of [[Gems]]\n\nd1 Gems\n1 rubies";

function bundledRequests(page) {
  const names = [];
  page.on("request", (request) => names.push(...(/bundled-([a-z]+)/.exec(request.url())?.slice(1) ?? [])));
  return names;
}

async function makeCollection(player, name, credit = "") {
  await player.open("tables");
  await player.tap("New collection");
  await player.sheet.getByLabel("Name").fill(name);
  await player.sheet.getByLabel("Credit").fill(credit);
  await player.tap("Save");
}

test.describe("with nothing cached", () => {
  test.use({ serviceWorkers: "block" });

  test("a bundled table opens by name, and as a favourite loads only its own collection", async ({
    player,
    page,
  }) => {
    await player.open("roll?name=Mystic%20Backlash");
    await player.tap("Save favourite");
    await player.press(link(page, "Back"));
    await expect(page.getByText("Shawn Tomkin · CC BY 4.0 · Converted from Datasworn")).toBeVisible();
    await player.open();
    await player.saved("favourites", 1);
    const requested = bundledRequests(page);
    await page.reload();
    await player.rollFavourite();
    await expect(player.result).toContainText("Mystic Backlash");
    await player.open("tables");
    await expect(collections(page).first()).toBeVisible();
    expect(requested).toEqual(["catalogue", "classic"]);
    expect(await player.stored("tables")).toEqual([]);
  });

  test("a collection that cannot be downloaded says so, and the rest still works", async ({
    player,
    page,
    site,
  }) => {
    site.intercept = ({ url }, response) => url.includes("bundled-delve") && response.writeHead(503).end();
    await player.open("roll?name=Reveal%20a%20Danger");
    await expect(player.alert).toContainText("has not been downloaded");
    await player.open("tables");
    await page.getByRole("searchbox").fill("furious geese");
    await expect(page.getByText("1 match")).toBeVisible();
  });
});

test("every bundled collection rolls offline after one visit", async ({ player, page, site }) => {
  await player.install();
  await site.stop();
  await page.reload();
  for (const name of ["Hoard", "Major Plot Twist", "Reveal a Danger", "Stellar Object"]) {
    await player.open(`roll?name=${encodeURIComponent(name)}`);
    await player.roll();
    await expect(player.result).toContainText(name);
    await expect(player.result).not.toContainText("Ready when you are");
  }
});

test("a name that two books share is put as a question", async ({ player, page }) => {
  await player.open("roll?name=Pay%20the%20Price");
  await expect(link(page, /^Pay the Price/)).toHaveText([/Ironsworn$/, /Starforged$/]);
  await player.press(link(page, /Starforged$/));
  await expect(player.button("Roll")).toBeVisible();
});

test("a collection is made, filled, renamed, hidden, deleted and brought back", async ({ player, page }) => {
  await player.importTable(HOARD);
  await makeCollection(player, "Caves", "Written by the club");
  await player.open("collections/own");
  await player.tap("Edit collection");
  await player.tap("Move tables");
  await player.sheet.getByLabel("Gems").check();
  await player.tap("Move 1");
  await player.roll("Roll Hoard");
  await expect(player.result).toContainText("A chest of rubies");

  await player.open("tables");
  await player.press(link(page, /^Caves 1 table/));
  await player.tap("Edit collection");
  await player.sheet.getByLabel("Name").fill("your tables");
  await player.tap("Save");
  await expect(player.alert).toContainText("already have");
  await player.sheet.getByLabel("Name").fill("Deeps");
  await player.closeSheet("Save");
  await player.press(link(page, /^Gems/));
  await expect(page.getByText("Written by the club")).toBeVisible();
  await player.press(link(page, "Back"));
  await player.tap("Hide");
  await player.press(link(page, "Back"));
  await expect(collections(page).filter({ hasText: "Deeps" })).toHaveCount(0);
  await player.press(page.getByText("Hidden (1)"));
  await player.press(link(page, /^Deeps/));
  await player.tap("Show");

  await player.tap("Edit collection");
  await player.tap("Delete collection");
  await expect(collections(page)).toHaveCount(8);
  await player.saved("tables", 1);
  await player.open("deleted");
  await player.tap(/^Bring back/);
  await player.open("tables");
  await expect(collections(page).nth(1)).toHaveText(/Deeps 1 table · Written by the club/);
});

test("a bundled table is copied to edit, and its credit goes with it", async ({ player, page }) => {
  await player.open("tables/bundled.classic.turning_point.challenge_rank");
  await player.tap("Copy to edit");
  await player.tap(/Troublesome/);
  await player.sheet.getByLabel("Text").fill("A nuisance");
  await player.closeSheet("Done");
  await player.tap("Done");
  await expect(page.getByRole("main")).toContainText(/Shawn Tomkin.*CC BY 4.0.*A nuisance/);
});

test("one Send gives a friend a procedure that works among their namesakes", async ({
  player,
  page,
  browser,
  site,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await player.importTable(
    `## Procedure: Raid\n- Say: [[Hoard]]\n\n${HOARD.replace("d1 Hoard", "## d1 Hoard")}`,
  );
  await player.open("roll?name=Raid");
  await player.press(link(page, "Edit"));
  await player.tap("Send");
  const shared = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(shared).toMatchObject({ name: "Raid.txt", type: "text/plain" });

  const friend = playerOn(await (await browser.newContext()).newPage(), site);
  await friend.importTable("d1 Hoard\n1 Dust\n\nd1 Gems\n1 glass");
  await friend.open("tables/import");
  await friend.chooseFile(shared.name, shared.text);
  await friend.tap("Save");
  await friend.open("roll?name=Raid");
  await friend.roll();
  await expect(friend.result).toContainText("A chest of rubies");
  await friend.saved("tables", 4);
  await friend.page.context().close();
});

test("Copy as text holds a collection with its credit and what it links to", async ({
  player,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await makeCollection(player, "Caves", "The club");
  await player.tap("New table");
  await player.tap("Add row");
  await player.tap("Add a link");
  await player.sheet.getByRole("searchbox").fill("starforged theme");
  await player.tap(/^Theme Ironsworn: Starforged/);
  await expect(player.sheet).toContainText("Links to Theme (Ironsworn: Starforged)");
  await player.closeSheet("Done");
  await player.tap("Done");
  await player.press(link(page, "Back"));
  await player.tap("Copy as text");
  await expect(page.getByText("Copied 2 tables.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /# Caves\n\nCredit: The club.*\[\[Theme\]\].*Credit: Shawn Tomkin.*Licence: CC BY 4.0.*## Theme/s,
  );
});

test("any of 2,000 tables is three taps away, and Back returns to the same place", async ({
  player,
  page,
}) => {
  await player.open("tables/import");
  await player.chooseFile("Shelves.md", shelvesText(40, 50));
  await player.tap(/^Save 2,?000 tables/);
  await player.saved("collections", 40);
  await page.reload();
  await player.open();
  const top = async (locator) => Math.round((await locator.boundingBox()).y);
  async function visit(target, goBack) {
    await target.scrollIntoViewIfNeeded();
    await page.waitForTimeout(300);
    const before = await top(target);
    await player.press(target);
    await goBack();
    await expect.poll(() => top(target)).toBe(before);
  }

  await player.press(link(page, "Tables"));
  await expect(collections(page)).toHaveCount(48);
  await visit(link(page, /^Book 37 /), async () => {
    await visit(link(page, /^Traps 5/), async () => {
      await expect(page.getByText("Entry b37t42r1,")).toBeVisible();
      await page.goBack();
    });
    await player.press(link(page, "Back"));
  });

  await page.getByRole("searchbox").fill("b37t42r7,");
  await expect(link(page, /Entry/)).toHaveText([/Book 37 · Traps 5 · 7/]);
  await page.getByRole("searchbox").fill("r7, mill");
  await expect(page.getByText("The first 500 matches")).toBeVisible();
  await page.locator(".scroller").evaluate((list) => list.scrollTo(0, 9000));
  await page.waitForTimeout(500);
  const hit = await page.evaluate(() =>
    document.elementFromPoint(100, 300).closest("a").getAttribute("href"),
  );
  await visit(page.locator(`a[href="${hit}"]`), () => player.press(link(page, "Back")));
  await expect(page.getByRole("searchbox")).toHaveValue("r7, mill");
});
