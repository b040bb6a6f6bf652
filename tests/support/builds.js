import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "./player.js";

export { expect } from "./player.js";

/** Builds a page of the platform's modules alone, which a test can call as `window.platform`. */
export const PLATFORM_PAGE = "tests/support/platform/vite.config.js";

export const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

export const test = base.extend({
  /** Gives the folder of a build with that version number. Each is made once. */
  build: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const scratch = mkdtempSync(join(tmpdir(), "fizzle-builds-"));
      const made = new Map();
      await use((version, config = "vite.config.ts") => {
        const key = `${version} ${config}`;
        if (!made.has(key)) {
          const folder = join(scratch, `${made.size}`);
          execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--config", config], {
            env: { ...process.env, FIZZLE_OUT: folder, FIZZLE_VERSION: version },
          });
          made.set(key, folder);
        }
        return made.get(key);
      });
      rmSync(scratch, { recursive: true });
    },
    { scope: "worker" },
  ],
});
