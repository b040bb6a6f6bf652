import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  // A busy machine can hold a browser up past any timeout. A retried test is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    launchOptions,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 20_000,
  },
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "engines", testDir: "tests/engines" },
  ],
});
