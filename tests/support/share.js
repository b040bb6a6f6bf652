import { readFileSync, writeFileSync } from "node:fs";
import { test } from "@playwright/test";

const { action, method, enctype, params } = JSON.parse(
  readFileSync("manifest.webmanifest", "utf8"),
).share_target;

/** Posts as Android does, from outside the app and as the manifest says, with the server down. */
export async function share({ page, site }, { text = "", files = [], type = enctype }) {
  await page.goto("about:blank");
  await page.setContent(`<meta charset="utf-8">
    <form action="${new URL(action, site.url)}" method="${method}" enctype="${type}" accept-charset="utf-8">
      <textarea name="${params.text}">${text}</textarea>
      <input type="file" name="${params.files[0].name}" multiple><button>Share</button>
    </form>`);
  const paths = files.map(([name, content]) => {
    writeFileSync(test.info().outputPath(name), content);
    return test.info().outputPath(name);
  });
  await page.locator("input").setInputFiles(paths);
  await page.getByRole("button", { name: "Share" }).click();
  await page.waitForURL(/#\/tables\/import/);
}
