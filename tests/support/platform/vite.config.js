import { resolve } from "node:path";
import { mergeConfig } from "vite";
import app from "../../../vite.config.ts";

export default mergeConfig(app, {
  resolve: { alias: { "/src/main.tsx": resolve("tests/support/platform/main.js") } },
});
