// Every screen, in each state that brings controls of its own, on a device with a campaign on it.
import { readFileSync } from "node:fs";
import { examples, exampleTables } from "./examples.js";
import { expect } from "./player.js";

const MESSY_TEXT = "Notes on play.\n\nd4 Sky\n1-2 Rain\n5 Sun\n\nd2 Wind\n1 Still\n2 A gale from the [[Sky]]";

const asMarkdown = [
  ...examples.map(({ name, text }) => `## Procedure: ${name}\n${text}`),
  ...exampleTables.map(
    ({ name, rows }) =>
      `## ${name}\n\n| d${rows.length} | Result |\n|---|---|\n${rows.map(({ min, text }) => `| ${min} | ${text} |\n`).join("")}`,
  ),
].join("\n\n");

/** Gives what the database then holds, by store. */
export async function playCampaign(player) {
  const { page } = player;
  await player.open("settings");
  await restoreBackup(player);
  await player.open("tables/import");
  await page.getByRole("textbox", { name: "Table text" }).fill(asMarkdown);
  await page.getByRole("table").first().waitFor();
  await player.tap(/^Save/);
  await player.saved("procedures", examples.length);
  await player.open("roll?name=Wilderness&dice=own");
  await player.tap("Save favourite");
  await player.throwDice(1, 1, 14, 2);
  await player.open("bind?level=9&rank=1&int=0&bound=0");
  await player.throwDice(3, 3, 5, 3);
  await player.open("dice?roll=4d6kh3");
  await player.flip("My dice");
  await player.roll();
  await player.open("history");
  await player.press(player.history.first().getByRole("button"));
  await player.closeSheet("Delete");
  await expect.poll(async () => (await player.stored("deleted"))[0]?.noun).toBe("roll");
  const stores = await page.evaluate(async () => {
    const opening = indexedDB.open("fizzle");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    return [...opening.result.objectStoreNames];
  });
  const lists = await player.stored(...stores);
  return Object.fromEntries(stores.map((store, index) => [store, lists[index]]));
}

/** Keys need no pause between them, as taps do. */
const rolling =
  (...totals) =>
  async (player) => {
    await player.button("Roll").press("Enter");
    await player.enter(...totals);
  };

const pressing = (name) => (player) => player.button(name).first().press("Enter");

async function pasteTables({ page }) {
  await page.getByRole("textbox", { name: "Table text" }).fill(MESSY_TEXT);
  await page.getByRole("table").first().waitFor();
}

async function restoreBackup(player) {
  await player.chooseFile("backup.json", readFileSync("tests/fixtures/backup-v1.json"));
  await player.page.getByRole("status").first().waitFor();
}

const idOf = (records, name) => records.find((record) => record.name === name).id;

const casterPath = ({ casters }) => `casters/${casters.find(({ kept }) => kept.length).id}`;
const editorPath = ({ procedures }) => `procedures/edit?id=${idOf(procedures, "House mishap")}`;

/** `path` may be a function of the campaign. `next` goes on from there, and `only` picks controls by name. */
export const SCENES = {
  "a first launch": { path: "", isEmpty: true },
  "the board": { path: "" },
  "the board's pad": {
    path: "bind?dice=own",
    next: async (player) => {
      await rolling()(player);
      await expect(player.page.getByRole("textbox", { name: "Dice total" })).toBeFocused();
      await player.page.getByRole("link", { name: "Play" }).press("Enter");
    },
  },
  "binding, with a wound": { path: "bind?level=9&rank=1&int=0&bound=0&dice=own", next: rolling(3, 3, 5, 3) },
  "the grid": { path: "bind?dice=own", next: rolling() },
  "the keypad": { path: "critical?dice=own", next: rolling() },
  "a question": { path: "miscast?rank=4&level=4&dice=own", next: rolling(1), isEmpty: true },
  "an explosion": { path: "miscast?rank=4&level=4&evasion=4&dice=own", next: rolling(2, 6, 20) },
  "a fumble": { path: "fumble?cost=3&dice=own", next: rolling(30) },
  "the tray": { path: "dice?roll=3d6!", next: rolling() },
  "a pool": {
    path: "dice?roll=1d6",
    next: ({ page }) => page.getByRole("switch", { name: "Pool" }).press("Enter"),
  },
  "a procedure's result": { path: "roll?name=Wilderness&dice=own", next: rolling(1, 1, 14, 2) },
  "a table's result": { path: "roll?name=Reaction&dice=own", next: rolling(2) },
  Casters: { path: "casters" },
  "a caster": { path: casterPath },
  "a new wound": { path: casterPath, next: pressing("Add to Wounds") },
  Tables: { path: "tables" },
  "a collection": { path: ({ procedures }) => `collections/${procedures[0].collection}` },
  "a built-in table": { path: "tables/binding-mishaps" },
  "a table": { path: ({ tables }) => `tables/${idOf(tables, "Reaction")}` },
  "the table editor": { path: ({ tables }) => `tables/${idOf(tables, "Reaction")}/edit` },
  "an import": { path: "tables/import", next: pasteTables },
  "an import's lines": {
    path: "tables/import",
    next: (player) => pasteTables(player).then(() => pressing("Lines")(player)),
  },
  "a new procedure": { path: "procedures/new" },
  "the procedure editor": { path: editorPath },
  "a step being moved": { path: editorPath, next: pressing(/^Move/), only: /Outdent|Indent|Up|Down|Finish/i },
  "a procedure as text": { path: editorPath, next: pressing("As text") },
  History: { path: "history" },
  "Recently deleted": { path: "deleted" },
  Settings: { path: "settings" },
  "a restore's report": { path: "settings", next: restoreBackup, isEmpty: true },
  "a missing caster": { path: "casters/gone" },
};
