import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "@playwright/test";

test("the fizzle command serves the app, and explains a bad port", async ({ page }) => {
  const server = spawn(process.execPath, ["bin/fizzle.js", "--port", "0"]);
  try {
    const [url, port] = /http:\S+:(\d+)\//.exec((await once(server.stdout, "data"))[0]);
    await page.goto(url);
    await expect(page.getByText("Ready offline")).toBeVisible();
    for (const [given, message] of [
      [port, /in use/],
      ["many", /must be a number/],
    ]) {
      expect(
        spawnSync(process.execPath, ["bin/fizzle.js", "--port", given], { encoding: "utf8" }),
      ).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
    }
  } finally {
    server.kill();
  }
});
