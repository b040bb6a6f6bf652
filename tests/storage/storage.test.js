import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { writeBackup } from "../../src/storage/backup.ts";
import { disconnect, inTransaction, withDatabase } from "../../src/storage/database.ts";
import { readBackup } from "../../src/storage/read-backup.ts";
import { fixture, startDevice } from "../support/device.js";
import { seeded } from "../support/play.js";

const maren = { id: "m", name: "Maren", game: "binding", scores: {}, kept: [], party: [], notes: "" };

const storeCaster = (caster) => withDatabase((database) => database.put("casters", caster));
const casters = () => withDatabase((database) => database.getAll("casters"));
const backupText = async (unsaved = []) => (await writeBackup(unsaved, [], () => {})).blob.text();
const backUp = async (unsaved) => readBackup(await backupText(unsaved)).contents;

beforeEach(() => {
  vi.restoreAllMocks();
  disconnect();
  globalThis.indexedDB = new IDBFactory();
});

test("a roll followed by undo restores the caster exactly, and putting it back redoes it", async () => {
  const random = seeded(8);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((pool) => {
    pool.set(pool.map(random));
    return pool;
  });
  const device = await startDevice();
  const id = device.addCaster("binding", "Maren");
  for (const key of ["save", "defence", "evasion", "will", "agility"]) device.setScore(id, key, 9);
  const state = () => [device.recall("casters", id).kept, device.recall("casters", id).scores];
  for (const rule of ["bind", "miscast", "critical", "fumble", "table/binding-mishaps"]) {
    for (let count = 0; count < 30; count++) {
      const before = state();
      await device.rollSaved({ rule, values: device.valuesFor(device.findRule(rule)), caster: id });
      const [after, entry] = [state(), device.entryOn(device.BOARD)];
      expect(device.isSound("history", entry)).toBe(true);
      await device.undo(entry);
      expect(state()).toEqual(before);
      await device.putBack(entry);
      expect(state()).toEqual(after);
    }
  }
  await device.sync();
});

test("two tabs that roll the same wound at once still step it down, and the first roll then stands", async () => {
  const disk = new IDBFactory();
  const first = await startDevice(disk);
  const id = first.addCaster("binding", "Maren");
  await first.sync();
  const second = await startDevice(disk);
  const earlier = await first.throwDice("table/binding-wounds", 11);
  await first.sync();
  await second.throwDice("table/binding-wounds", 11);
  await second.sync();
  await first.relaunch();
  expect(first.recall("casters", id).kept.map(({ row }) => row)).toEqual([12, 13]);
  expect(await first.undo(earlier)).toMatch(/Maren has changed/);
});

test.each([
  ["cut off", (text) => text.slice(0, -20), /cut off/],
  ["foreign", () => '{"a":1}', /not a Fizzle backup/],
  ["newer", (text) => text.replace(/"version":\d/, '"version":3'), /newer Fizzle/],
  ["short of a list", (text) => text.replace('"casters"', '"others"'), /casters list is missing/],
  ["altered", (text) => text.replace('"name":"Maren","game"', '"name":7,"game"'), /item \d of its casters/],
  [
    "given a null",
    (text) => text.replace('"tables":[', '"tables":[null').replace("null\n{", "null,{"),
    /item 1 of its tables/,
  ],
  [
    "deeply nested",
    (text) => text.replace('"game"', `"more":${"[".repeat(100_000)}${"]".repeat(100_000)},"game"`),
    /casters list is nested too deeply/,
  ],
])("a backup that is %s is refused with the reason", async (_, spoil, reason) => {
  await storeCaster(maren);
  for (const text of [fixture("backup-v1.json"), await backupText()])
    expect(() => readBackup(spoil(text))).toThrow(reason);
});

test("the longest chain of linked rolls survives a backup", async () => {
  const device = await startDevice();
  const id = device.addTable();
  device.editTable(id, { name: "Echo", die: "1d1" });
  device.addRow(id, "r", { min: 1, max: 1, text: "Again, [[2 x Echo]]" });
  await device.roll(`table/${id}`);
  expect(readBackup(await device.backUp()).contents.history).toHaveLength(1);
});

test("any text survives a backup", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "binary" }), async (notes) => {
    await storeCaster({ ...maren, notes });
    expect((await backUp()).casters).toEqual([{ ...maren, notes }]);
  });
  await fc.assert(property, { seed: 9 });
});

test("an error inside a transaction takes back its earlier writes", async () => {
  const failing = inTransaction(["casters"], async (transaction) => {
    await transaction.objectStore("casters").put(maren);
    throw new Error("Halfway");
  });
  await expect(failing).rejects.toThrow("Halfway");
  expect(await casters()).toEqual([]);
});

test("a backup of many pages has each record once, with the latest unsaved change on top", async () => {
  const settings = Array.from({ length: 1001 }, (_, index) => ({ id: `${index}`, value: "stored" }));
  await inTransaction(["settings"], (transaction) =>
    Promise.all(settings.map((record) => transaction.objectStore("settings").put(record))),
  );
  const write = (id, value) => ({ store: "settings", id, record: value && { id, value } });
  const saved = (await backUp([write("7", "older"), write("7", "newer"), write("8"), write("new", "added")]))
    .settings;
  expect(saved).toHaveLength(1001);
  expect(
    Object.fromEntries(saved.filter(({ value }) => value !== "stored").map(({ id, value }) => [id, value])),
  ).toEqual({ 7: "newer", new: "added" });
});
