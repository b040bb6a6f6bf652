import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { temporaryTree } from "./tree.js";

function check(files) {
  const command = [
    "--experimental-strip-types",
    "--no-warnings",
    "tools/check-layers.ts",
    temporaryTree(files),
  ];
  const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return { status, faults: stderr.split("\n\n")[0].split("\n").filter(Boolean) };
}

test("imports that point up the list pass, and words that only look like imports are not counted", () => {
  expect(
    check({
      "main.tsx": 'import "./ui/a.tsx"; import "./ui/a.css";',
      "ui/a.tsx": 'import "preact"; import "./b.ts"; import "../dice/die.ts"; <p>import "../main.tsx"</p>;',
      "ui/b.ts": 'import("../dice/die.ts");',
      "dice/die.ts": '// import "../ui/b.ts";\nexport const text = \'import "../ui/b.ts"\';',
    }),
  ).toEqual({ status: 0, faults: [] });
});

test("every kind of import from a later layer fails", () => {
  const kinds = {
    "app/bare.ts": 'import "../ui/a";',
    "app/export.ts": 'export * from "../ui/a.ts";',
    "app/lazy.tsx": 'const a = <p>It\'s {import("../ui/a.ts")}</p>;',
    "app/query.ts": 'import A from "../ui/a.ts?worker";',
    "app/type.ts": 'import type { A } from "../ui/a.ts";',
    "app/typeof.ts": 'type A = typeof import("../ui/a.ts");',
    "app/worker.ts": 'new Worker(new URL("../ui/a.ts", import.meta.url));',
  };
  expect(check({ ...kinds, "ui/a.ts": "" })).toEqual({
    status: 1,
    faults: Object.keys(kinds).map((file) => `${file} imports ui/a.ts, from a later layer`),
  });
});

test("a circle inside one layer fails, and so does a folder that is no layer", () => {
  expect(
    check({
      "ui/a.ts": 'import "./b.ts";',
      "ui/b.ts": 'import("./c.ts");',
      "ui/c.ts": 'import type { B } from "./b.ts";',
      "utils/d.ts": "",
    }),
  ).toEqual({ status: 1, faults: ["utils/d.ts is in no layer", "A circle: ui/b.ts → ui/c.ts → ui/b.ts"] });
});
