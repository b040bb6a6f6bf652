import { createHash } from "node:crypto";
import { build } from "vite";
import { expect, test } from "vitest";
import { sizeBudget } from "../../tools/size-budget.ts";
import { temporaryTree } from "./tree.js";

/** Text that gzip cannot squeeze below this many kB. */
const noise = (seed, kB) =>
  createHash("shake256", { outputLength: kB * 1000 })
    .update(seed)
    .digest("base64");

function buildWith({ entry = 1, shared = 1, styles = 1, screen = 1, tables = 1 }) {
  const script = (name, kB) => `console.log("${noise(name, kB)}");`;
  const root = temporaryTree({
    "index.html": '<script type="module" src="/entry.js"></script>',
    "entry.js": `import "./shared.js"; import "./styles.css"; import("./screen.js"); import("./bundled-tables.js");
      ${script("entry", entry)}`,
    "shared.js": script("shared", shared),
    "styles.css": `p::after { content: "${noise("styles", styles)}" }`,
    "screen.js": script("screen", screen),
    "bundled-tables.js": script("tables", tables),
  });
  return build({
    root,
    configFile: false,
    mode: "checked",
    logLevel: "silent",
    plugins: [sizeBudget()],
    build: { assetsDir: "", rollupOptions: { output: { manualChunks: { shared: [`${root}/shared.js`] } } } },
  });
}

test("lazy screens cost Roll nothing, and bundled tables cost the app nothing", async () => {
  await expect(buildWith({ entry: 50, screen: 135, tables: 115 })).resolves.toBeDefined();
});

test.each([
  [{ entry: 24, shared: 24, styles: 24 }, "Before Roll works"],
  [{ screen: 200 }, "The app"],
  [{ tables: 121 }, "Bundled tables"],
])("%o kB fails the build", async (sizes, tripwire) => {
  await expect(buildWith(sizes)).rejects.toThrow(`Over budget. ${tripwire}`);
});
