import { expect, PLATFORM_PAGE, test } from "../support/builds.js";

const apple = (system, safari) =>
  `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 Version/${safari} Safari/604.1`;
const iPhone = (version) =>
  apple(`iPhone; CPU iPhone OS ${version.replace(".", "_")} like Mac OS X`, version);
const iPad = (version) => apple("Macintosh; Intel Mac OS X 10_15_7", version);
const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/138.0.0.0 Mobile Safari/537.36";
const LINUX = "Mozilla/5.0 (X11; Linux x86_64) Chrome/138.0.0.0 Safari/537.36";

const DEVICES = {
  "Chrome on Android": [{ userAgent: ANDROID }, ["vibrates", "stays awake"]],
  "an Android tablet": [{ userAgent: LINUX }, ["vibrates", "stays awake"]],
  "Firefox on Android": [
    { userAgent: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Firefox/140.0" },
    ["stays awake"],
  ],
  "a desktop": [{ userAgent: LINUX, hasTouch: false }, ["stays awake", "confirms a copy"]],
  "Safari on iOS 17.5": [
    { userAgent: iPhone("17.5"), standalone: false },
    ["stays awake", "confirms a copy"],
  ],
  "the installed app on iOS 17.5": [{ userAgent: iPhone("17.5"), standalone: true }, ["confirms a copy"]],
  "the installed app on iPadOS 18.3": [{ userAgent: iPad("18.3"), standalone: true }, ["confirms a copy"]],
  "the installed app on iOS 18.4": [
    { userAgent: iPhone("18.4"), standalone: true },
    ["stays awake", "confirms a copy"],
  ],
};

test.beforeEach(({ site, build }) => {
  site.root = build("1", PLATFORM_PAGE);
});

for (const [name, [{ userAgent, hasTouch = true, standalone }, abilities]] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ userAgent, hasTouch, isMobile: hasTouch, permissions: ["clipboard-write"] });
    test(`${name} ${abilities.join(" and ")}`, async ({ player, page }) => {
      if (standalone !== undefined) {
        await page.addInitScript(
          (value) =>
            Object.defineProperties(navigator, { standalone: { value }, maxTouchPoints: { value: 5 } }),
          standalone,
        );
      }
      await player.open();
      const found = await page.evaluate(async () => [
        platform.canVibrate() && "vibrates",
        platform.canKeepAwake() && "stays awake",
        (await platform.copyText("Owl")).isConfirmed && "confirms a copy",
      ]);
      expect(found.filter(Boolean)).toEqual(abilities);
    });
  });
}

test("a refused copy is no copy", async ({ player, page }) => {
  await player.open();
  const copy = await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    return platform.copyText("Owl");
  });
  expect(copy).toBeUndefined();
});

test("any text goes to the share sheet as a .txt, and counts as sent only if the sheet took it", async ({
  player,
  page,
}) => {
  await player.open();
  const { deliveries, shared } = await page.evaluate(async () => {
    const deliveries = [];
    let shared;
    navigator.canShare = () => true;
    for (const error of [undefined, "AbortError", "InvalidStateError", "NotAllowedError"]) {
      navigator.share = async ({ files: [file] }) => {
        if (error) throw new DOMException("", error);
        shared = [file.name, file.type, await file.text()];
      };
      deliveries.push(await platform.sendFile(platform.textFile("../Loot: rare/épique?", '{"owl":"é"}')));
    }
    return { deliveries, shared };
  });
  expect(shared).toEqual(["Loot rare épique.txt", "text/plain", '{"owl":"é"}']);
  expect(deliveries).toEqual(["sent", "cancelled", "cancelled", "late"]);
});

test("with no share sheet, the text is downloaded", async ({ player, page }) => {
  await player.open();
  const [file, delivery] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => {
      navigator.canShare = undefined;
      return platform.sendFile(platform.textFile("?", "Owl"));
    }),
  ]);
  expect([file.suggestedFilename(), delivery]).toEqual(["Fizzle.txt", "sent"]);
});
