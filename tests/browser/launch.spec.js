import { expect, test } from "../support/player.js";

test("the board and its last roll are there while the database keeps silent", async ({ player, page }) => {
  await player.importTable("## Weather\n1. [[Sky]]\n2. [[Sky]]\n\n## Sky\n1. Rain\n2. Rain");
  await player.open("roll?name=Weather");
  await player.tap("Save favourite");
  await player.roll();
  await player.saved("history", 1);
  await player.open();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const request = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
    IDBFactory.prototype.open = function (...input) {
      return window.isAnswering ? open.apply(this, input) : request();
    };
  });
  await page.reload();
  await expect(player.result).toContainText("Rain");
  await player.rollFavourite();
  await expect(player.button("Earlier results")).toContainText("Rain");
  await page.evaluate(() => {
    window.isAnswering = true;
  });
  await player.saved("history", 2);
});

test("what is deleted leaves nothing in the copy that a launch starts from", async ({ player, page }) => {
  const notes = () => page.evaluate(() => Object.values(localStorage).join());
  await player.importTable("Secrets\n1 The duke did it\n2 The duke did it");
  await player.roll();
  await expect.poll(notes).toContain("duke");
  await player.open("history");
  await player.tap("Clear history");
  await expect.poll(notes).not.toContain("duke");
});
