import { openDB } from "idb";
import { afterEach, describe, expect, test, vi } from "vitest";
import { fixture, oldDisk, startDevice } from "../support/device.js";

const oldStores = () => JSON.parse(fixture("database-v1.json"));
const upgraded = async (stores) => startDevice(await oldDisk(stores));
const rollOf = (device, headline) =>
  device.recallAll("history").find(({ result }) => result.headline.startsWith(headline));
const ruleOf = (device, name) => `table/${device.named("tables", name).id}`;

async function restored() {
  const device = await startDevice();
  await device.restoreFrom(fixture("backup-v1.json"));
  return device;
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["database", upgraded],
  ["backup", restored],
])("a version 1 %s", (_, start) => {
  test("keeps every record, and every result as it was shown", async () => {
    const [device, old] = [await start(), oldStores()];
    const { entries } = await device.readHistory(undefined, 50);
    expect(entries.map(({ result }) => [result.headline, result.lines, result.trail])).toEqual(
      old.history.map(({ result }) => [result.headline, result.lines, result.steps]),
    );
    for (const store of ["casters", "tables", "favourites", "decks"])
      expect(device.recallAll(store)).toHaveLength(old[store].length);
    expect(device.damaged.value.size).toBe(0);
  });

  test("keeps each link on its own table, where two share a name", async () => {
    const device = await start();
    expect((await device.throwDice(ruleOf(device, "Hoard"), 1, 1)).result.headline).toBe("A purse of Ruby");
    expect((await device.throwDice(ruleOf(device, "Hoard"), 2, 1)).result.headline).toBe("A sack of Flint");
    const { result } = await device.throwDice(ruleOf(device, "Hoard"), 3);
    expect([result.headline, result.offers.length]).toEqual(["2d6 coins and Gems", 1]);
    expect(device.findTable(device.named("tables", "Hoard").id).rows[3].again).toMatchObject({ times: 2 });
  });

  test("goes on with a half-drawn deck, whose draw can still be undone", async () => {
    const device = await start();
    const entry = await device.throwDice(ruleOf(device, "Colours"), 1);
    expect(entry.result.prompt.refused).toBe(1);
    await device.undo(rollOf(device, "Red"));
    expect((await device.throwDice(ruleOf(device, "Colours"), 1)).result.headline).toBe("Red");
  });

  test("finishes an unfinished roll, stepping past the wound that is held", async () => {
    const device = await start();
    const { result } = await device.enter(device.unfinishedRoll(), 5, 5, 9);
    expect(device.entryOn("bind").result).toBe(result);
    expect(result.trail[0].total).toBe(4);
    expect(result.headline).toMatch(/^Nightmares/);
  });

  test("keeps notes, and takes back a curse with the modifier that it lowered", async () => {
    const device = await start();
    expect(device.named("casters", "Maren").scores.int).toBe(-1);
    expect(await device.undo(rollOf(device, "Befuddled"))).toBeUndefined();
    expect(device.named("casters", "Maren")).toMatchObject({
      scores: { int: 0 },
      notes: "Owes the ferryman.",
      kept: [
        { label: "Hand", detail: "Lost to the ferryman. Wears a silver hook.", source: "binding-wounds/r12" },
      ],
    });
    const hand = rollOf(device, "Hand");
    await device.undo(hand);
    await device.putBack(hand);
    expect(device.named("casters", "Maren").kept[0].detail).toMatch(/silver hook/);
  });

  test("lets an old die be corrected, and its bystander keeps their answer", async () => {
    const device = await start();
    const blast = rollOf(device, "3 damage");
    expect(blast.bystanders).toEqual(device.named("casters", "Osric").party);
    const line = blast.result.trail[1];
    expect(await device.correctDie(blast, line, line.throws[0], 8)).toBeUndefined();
    const { headline, parts, prompt } = device.recall("history", blast.id).result;
    expect([headline, prompt]).toEqual([expect.stringMatching(/4 damage/), undefined]);
    expect(parts).toMatchObject([{ label: "Wren", text: expect.stringMatching(/4 damage/) }]);
  });

  test("keeps house versions, their slot and the points left", async () => {
    const device = await start();
    const house = device.named("tables", "Mutations (house)");
    expect(device.setting("slot:mutation")).toBe(house.id);
    expect(house.copyOf).toBe("binding-mutations");
    const wounds = device.findTable(device.named("tables", "Wounds (house)").id);
    expect(device.originalRuleOf(wounds).id).toBe("table/binding-wounds");
    expect(device.valuesFor(device.findRule("fumble")).points).toBe(17);
  });
});

test("a device that has upgraded finds nothing new in its version 1 backup", async () => {
  const device = await upgraded();
  const before = await device.stored();
  expect(await device.restoreFrom(fixture("backup-v1.json"))).toEqual({});
  expect(await device.stored()).toEqual(before);
});

test("names with a hash, dice that share a table's name, and overlapping rows keep their meaning", async () => {
  const table = (id, name, texts) => {
    const rows = texts.map((text) => ({ min: 1, max: 1, text }));
    return { id, name, die: "1d1", noRepeats: id === "deck", count: rows.length, rows: JSON.stringify(rows) };
  };
  const tables = [
    table("loot", "Loot #2", ["Gold"]),
    table("more", "Loot #2", ["Tin"]),
    table("named", "1d1", ["Named"]),
    table("links", "Links", ["[[Loot #2]] [[Loot #2#loot]] [[1d1]] [[1d1#named]]"]),
    table("deck", "Deck", ["Ace", "King"]),
  ];
  const decks = [{ id: "deck", marks: [{ id: "roll.0", kind: "drawn", row: 1, label: "King" }] }];
  const device = await upgraded({ ...oldStores(), tables, decks });
  device.setSetting("ownDice", false);
  for (const id of ["links", "deck"]) await device.roll(`table/${id}`);
  expect(device.entryOn("table/links").result.headline).toBe("Gold Gold 1 Named");
  expect(device.entryOn("table/deck").result.headline).toBe("Ace");
});

test("favourites get names that are neither blank nor the same", async () => {
  const favourites = ["", "Zap", "zap"].map((name, order) => ({
    id: `${order}`,
    name,
    rule: "bind",
    values: {},
    order,
  }));
  const device = await upgraded({ ...oldStores(), favourites });
  expect(device.favouritesInOrder.value.map(({ name }) => name)).toEqual(["Spell binding", "Zap", "zap (2)"]);
});

test("damaged records stay as they are, and stop nothing", async () => {
  const stores = oldStores();
  const broken = { id: "0", marks: 7, values: null };
  for (const records of Object.values(stores)) records.push(broken);
  const device = await upgraded(stores);
  const stored = await device.stored();
  for (const store of Object.keys(stores)) expect(stored[store]).toContainEqual(broken);
  expect(device.named("casters", "Maren").kept).toHaveLength(2);
});

/** Lets some writes through, and then fails. */
function failWrites(after, fail) {
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
    if (count++ % (after + 1) === after) fail(this.transaction);
    return put.call(this, record);
  });
}

const fillDisk = () => {
  throw new DOMException("Full", "QuotaExceededError");
};

test.each([
  ["is interrupted", (transaction) => transaction.abort()],
  ["meets a full disk", fillDisk],
])("an upgrade that %s leaves version 1 whole, and succeeds later", async (_, fail) => {
  for (const after of [0, 10, 20]) {
    const disk = await oldDisk();
    failWrites(after, fail);
    const device = await startDevice(disk);
    expect(device.storageFault.value).toBeDefined();
    const database = await openDB("fizzle");
    expect(database.version).toBe(1);
    for (const [store, records] of Object.entries(oldStores()))
      expect(await database.getAll(store)).toEqual(records);
    database.close();
    vi.restoreAllMocks();
    await device.sync();
    expect([device.storageFault.value, device.named("casters", "Maren").kept.length]).toEqual([undefined, 2]);
  }
});

test("with no room to upgrade, a backup still holds everything", async () => {
  const disk = await oldDisk();
  failWrites(0, fillDisk);
  const device = await startDevice(disk);
  expect(device.storageFault.value).toBe("QuotaExceededError");
  const { contents } = device.readBackup(await device.backUp());
  expect(contents).toMatchObject({
    casters: device.readBackup(fixture("backup-v1.json")).contents.casters,
    history: oldStores().history.map(({ id }) => ({ id })),
  });
  vi.restoreAllMocks();
  await device.sync();
});

test("a long History is not rewritten before the first roll, and is upgraded as it is read", async () => {
  const stores = oldStores();
  const hand = stores.history.at(-1);
  const history = Array.from({ length: 2000 }, (_, place) => ({ ...hand, id: `zz${10_000 + place}` }));
  const device = await upgraded({ ...stores, history });
  expect((await device.stored()).history.filter((entry) => !entry.marks)).toHaveLength(100);
  const { entries } = await device.readHistory("zz11990", 50);
  expect(entries.map(({ kept }) => kept[0].label)).toEqual(Array(9).fill("Hand"));
  expect(device.readBackup(await device.backUp()).contents.history).toHaveLength(2000);
});
