import { expect, PLATFORM_PAGE, test } from "../support/builds.js";
import { share } from "../support/share.js";

const MB = 1024 * 1024;

/** Each file's name and bytes, the bytes as Latin-1. */
const take = (page) =>
  page.evaluate(async () => {
    const bytesOf = async (file) =>
      String.fromCharCode(...new Uint8Array(await file.slice(0, 100).arrayBuffer()));
    return Promise.all((await platform.takeShared()).map(async (file) => [file.name, await bytesOf(file)]));
  });

const bytes = (text, encoding) => Buffer.from(text, encoding).toString("latin1");
const usage = (page) => page.evaluate(async () => (await navigator.storage.estimate()).usage);

test.beforeEach(async ({ player, site, build }) => {
  site.root = build("1", PLATFORM_PAGE);
  await player.install();
  await site.stop();
});

test("shared text arrives offline as a file with no name, once", async ({ page, site }) => {
  await share({ page, site }, { text: "1 Owl\n2 Fée" });
  expect(page.url()).toBe(`${site.url}#/tables/import?shared`);
  await page.reload();
  expect(await take(page)).toEqual([["", bytes("1 Owl\r\n2 Fée")]]);
  expect(await take(page)).toEqual([]);
});

test("several files arrive byte for byte, and replace a share that was never taken", async ({
  page,
  site,
}) => {
  await share({ page, site }, { text: "Forgotten" });
  const utf16 = Buffer.from("\ufeff1,Fée", "utf16le");
  await share(
    { page, site },
    {
      files: [
        ["Fées.csv", utf16],
        ["empty.txt", ""],
        ["loot.md", "# Loot\n"],
      ],
    },
  );
  expect(await take(page)).toEqual([
    ["Fées.csv", bytes(utf16)],
    ["empty.txt", ""],
    ["loot.md", "# Loot\n"],
  ]);
});

test("5 MB is taken, and more is refused without being stored", async ({ page, site }) => {
  const before = await usage(page);
  for (const sizes of [[5 * MB + 1], [3 * MB, 3 * MB], [100 * MB]]) {
    await share(
      { page, site },
      { files: sizes.map((size, index) => [`${index}.txt`, Buffer.alloc(size, "a")]) },
    );
    await expect(take(page)).rejects.toThrow("over 5 MB");
    expect(await usage(page)).toBeLessThan(before + MB);
  }
  await share({ page, site }, { files: [["full.txt", Buffer.alloc(5 * MB, "a")]] });
  expect(await page.evaluate(async () => (await platform.takeShared())[0].size)).toBe(5 * MB);
});

test("a share that is no form, or meets full storage, says so", async ({ page, context, site }) => {
  await share({ page, site }, { text: "Owl", type: "text/plain" });
  await expect(take(page)).rejects.toThrow("could not be read");

  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1 });
  await share({ page, site }, { text: "Owl" });
  await expect(take(page)).rejects.toThrow("Storage is full");
});
