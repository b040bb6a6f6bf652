import fc from "fast-check";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { put } from "../../src/storage/change.ts";
import { fixture, oldDisk, startDevice } from "../support/device.js";

const WOUNDS = { kind: "wound", title: "Wounds" };
let phone, tablet, casterId, tableId;

const casterOn = (device) => device.recall("casters", casterId);
const labelsOn = (device) => casterOn(device).kept.map(({ label }) => label);
const rowsOn = (device, id = tableId) => device.findTable(id).rows.map(({ min, text }) => `${min} ${text}`);
const linesOn = (device) => device.recallAll("deleted").map(({ name }) => name);
const drawnOn = (device) => device.recall("decks", tableId)?.drawn.map(({ id }) => id) ?? [];
const addWound = (device, label) => device.addKept(casterId, WOUNDS, { id: label, kind: "wound", label });
const heal = (device, id) =>
  device.removeKept(
    casterOn(device),
    casterOn(device).kept.find((kept) => kept.id === id),
  );
const addRow = (device, text) => {
  const total = device.findTable(tableId).rows.length + 1;
  return device.addRow(tableId, text, { min: total, max: total, text });
};

/** Both devices hold one caster with a wound, one deck and one favourite. */
async function part() {
  await phone.open();
  casterId = phone.addCaster("binding", "Maren");
  addWound(phone, "Limp");
  phone.setCasterText(casterId, "notes", "Owes the ferryman.");
  tableId = phone.addTable();
  phone.editTable(tableId, { name: "Colours", noRepeats: true });
  for (const text of ["Red", "Green", "Blue"]) addRow(phone, text);
  phone.saveFavourite({ rule: "bind", values: { level: 1, int: 0, rank: 3 } });
  const backup = await phone.backUp();
  await tablet.open();
  await tablet.restoreFrom(backup);
  return backup;
}

/** Each restores the other's backup, and a second time changes nothing. Gives the phone's report. */
async function exchange() {
  const [fromPhone, fromTablet] = [await phone.backUp(), await tablet.backUp()];
  const reports = [];
  for (const [device, backup] of [
    [phone, fromTablet],
    [tablet, fromPhone],
  ]) {
    reports.push(await device.restoreFrom(backup));
    const before = await device.stored();
    const { kept: _, withheld: __, spared: ___, ...changes } = await device.restoreFrom(backup);
    expect(changes).toEqual({});
    expect(await device.stored()).toEqual(before);
  }
  return reports[0];
}

function onBoth(check) {
  for (const device of [phone, tablet]) check(device);
}

let parting;
beforeAll(async () => {
  phone = await startDevice();
  tablet = await startDevice();
});
beforeEach(async () => {
  parting = await part();
});

test("where nothing differs, nothing is written or reported", async () => {
  const before = await phone.stored();
  expect(await exchange()).toEqual({});
  expect(await phone.stored()).toEqual(before);
});

test("an old backup leaves later work alone, and what was healed stays healed", async () => {
  phone.renameFavourite(phone.recallAll("favourites")[0], "Fireball");
  await phone.throwDice(`table/${tableId}`, 2);
  heal(phone, "Limp");
  const before = await phone.stored();
  expect(await phone.restoreFrom(parting)).toEqual({
    kept: { favourite: { count: 1, names: ["Fireball"] } },
    withheld: { effect: { count: 1, names: ["Limp on Maren"] } },
  });
  expect(await phone.stored()).toEqual(before);
});

test("wounds, scores, rows and draws from both sides are all kept", async () => {
  addWound(tablet, "Burn");
  tablet.setScore(casterId, "level", 4);
  await tablet.throwDice(`table/${tableId}`, 1);
  tablet.editRow(tableId, "Red", { text: "Crimson" });
  addRow(tablet, "Grey");
  addWound(phone, "Cough");
  phone.setScore(casterId, "int", 2);
  await phone.throwDice(`table/${tableId}`, 3);
  phone.deleteRow(phone.findTable(tableId), "Green", "Green");
  addRow(phone, "Pink");
  addRow(phone, "Teal");
  await exchange();
  onBoth((device) => {
    expect(labelsOn(device).sort()).toEqual(["Burn", "Cough", "Limp"]);
    expect(casterOn(device).scores).toMatchObject({ level: 4, int: 2 });
    expect(drawnOn(device).sort()).toEqual(["Blue", "Red"]);
    expect(device.findTable(tableId).die).toBe("1d5");
    expect(device.recallAll("tables")).toHaveLength(1);
  });
  expect(rowsOn(phone)).toEqual(["1 Crimson", "2 Blue", "3 Pink", "4 Teal", "5 Grey"]);
});

test("a name or note that both changed holds both versions", async () => {
  for (const [device, name, line] of [
    [tablet, "Maren Grey", "Has a map."],
    [phone, "Old Maren", "Fears owls."],
  ]) {
    device.setCasterText(casterId, "name", name);
    device.setCasterText(casterId, "notes", `Owes the ferryman.\n${line}`);
    device.editKept(casterId, "Limp", { detail: line });
  }
  expect((await exchange()).doubled.caster.count).toBe(1);
  onBoth((device) => {
    const { name, notes, kept } = casterOn(device);
    expect(name.split(" / ").sort()).toEqual(["Maren Grey", "Old Maren"]);
    expect(notes.split("\n").sort()).toEqual(["Fears owls.", "Has a map.", "Owes the ferryman."]);
    expect(kept[0].detail.split("\n").sort()).toEqual(["Fears owls.", "Has a map."]);
  });
});

test("a row that both reworded leaves a second table with the other wording", async () => {
  tablet.editRow(tableId, "Red", { text: "Crimson" });
  phone.editRow(tableId, "Red", { text: "Scarlet" });
  await exchange();
  await exchange();
  onBoth((device) => {
    const firstRows = device.recallAll("tables").map(({ id }) => rowsOn(device, id)[0]);
    expect(firstRows.sort()).toEqual(["1 Crimson", "1 Scarlet"]);
    expect(device.named("tables", "Colours (other version)")).toBeDefined();
  });
});

test("a score that both changed leaves the other in Recently deleted, from where it comes back", async () => {
  tablet.setScore(casterId, "level", 4);
  phone.setScore(casterId, "level", 7);
  expect((await exchange()).overruled.caster.names).toEqual(["Maren"]);
  const standing = casterOn(phone).scores.level;
  expect(casterOn(tablet).scores.level).toBe(standing);
  for (const device of [phone, tablet]) {
    await device.bringBack(device.recallAll("deleted")[0].id);
    expect(casterOn(device).scores.level).toBe(11 - standing);
  }
});

test("deleting and undoing does not beat real work", async () => {
  tablet.setCasterText(casterId, "notes", "Paid.");
  tablet.editKept(casterId, "Limp", { label: "Bad knee" });
  await phone.bringBack(heal(phone, "Limp").id);
  await phone.bringBack(phone.deleteCaster(casterOn(phone)).id);
  expect((await exchange()).doubled).toBeUndefined();
  onBoth((device) =>
    expect(casterOn(device)).toMatchObject({ notes: "Paid.", kept: [{ label: "Bad knee" }] }),
  );
  expect(linesOn(phone)).toEqual(["Maren (before the restore)"]);
});

test("a wound healed in the backup is healed here, by name, and can be brought back for good", async () => {
  heal(tablet, "Limp");
  expect((await exchange()).removed.effect.names).toEqual(["Limp on Maren"]);
  onBoth((device) => expect(labelsOn(device)).toEqual([]));
  await phone.bringBack(phone.named("deleted", "Limp (Maren)").id);
  await exchange();
  onBoth((device) => expect(labelsOn(device)).toEqual(["Limp"]));
});

test("a wound that one healed and the other wrote on comes back, and the report says so", async () => {
  heal(phone, "Limp");
  tablet.editKept(casterId, "Limp", { detail: "Worse in rain." });
  expect((await exchange()).returned.effect.names).toEqual(["Limp on Maren"]);
  onBoth((device) => expect(casterOn(device).kept).toMatchObject([{ detail: "Worse in rain." }]));
});

test("a deleted caster comes back by name, with the work done before the deletion", async () => {
  addWound(phone, "Cough");
  phone.deleteCaster(casterOn(phone));
  expect((await tablet.restoreFrom(await phone.backUp())).spared.caster.names).toEqual(["Maren"]);
  expect((await phone.restoreFrom(parting)).returned.caster.names).toEqual(["Maren"]);
  expect(labelsOn(phone)).toEqual(["Limp", "Cough"]);
  expect(linesOn(phone)).toEqual([]);
});

test("a roll undone on one device and noted on the other is both", async () => {
  const entry = await phone.throwDice("table/binding-wounds", 9);
  await exchange();
  await tablet.undo(tablet.recall("history", entry.id));
  phone.setNote(entry, "At the ford");
  await exchange();
  onBoth((device) => {
    expect(device.recall("history", entry.id)).toMatchObject({ undone: true, note: "At the ford" });
    expect(labelsOn(device)).toEqual(["Limp"]);
  });
});

test("a reset deck stays reset", async () => {
  await phone.throwDice(`table/${tableId}`, 1);
  await exchange();
  tablet.resetDecks([tableId], "Colours");
  await phone.throwDice(`table/${tableId}`, 2);
  await exchange();
  onBoth((device) => expect(drawnOn(device)).toEqual(["Green"]));
});

test("the date of the last backup is the device's own", async () => {
  tablet.setSetting("lastBackup", 5);
  await exchange();
  expect(phone.setting("lastBackup")).toBeUndefined();
});

test("favourites of one name from two devices are told apart", async () => {
  onBoth((device) =>
    device.saveFavourite({ rule: "bind", values: { level: device === phone ? 2 : 3, rank: 5 } }),
  );
  await exchange();
  onBoth((device) => expect(new Set(device.recallAll("favourites").map(({ name }) => name)).size).toBe(3));
});

test("damaged records are mended in place", async () => {
  const [table, caster] = [phone.recall("tables", tableId), casterOn(phone)];
  await phone.withDatabase((database) => database.put("tables", { ...table, rows: "[{" }));
  await phone.withDatabase((database) => database.put("casters", { ...caster, kept: 7 }));
  await phone.relaunch();
  expect([phone.findTable(tableId), phone.damaged.value.size]).toEqual([undefined, 1]);
  expect(Object.keys((await phone.restoreFrom(parting)).mended)).toEqual(["caster", "table"]);
  expect(rowsOn(phone)).toEqual(["1 Red", "2 Green", "3 Blue"]);
  expect([labelsOn(phone), phone.damaged.value.size]).toEqual([["Limp"], 0]);
  expect((await phone.stored()).tables).toHaveLength(1);
});

test("steps that both changed leave both procedures", async () => {
  const saying = (text) =>
    phone.packProcedure({
      id: "p",
      name: "Omen",
      collection: "own",
      steps: [{ id: "s", depth: 0, kind: "say", words: { text } }],
    });
  phone.commit(put("procedures", saying("Rain")));
  await exchange();
  phone.commit(put("procedures", saying("Hail")));
  tablet.commit(put("procedures", saying("Snow")));
  await exchange();
  onBoth((device) => {
    const said = device
      .recallAll("procedures")
      .map((stored) => device.openProcedure(stored).steps[0].words.text);
    expect(said.sort()).toEqual(["Hail", "Snow"]);
  });
});

test("a version 1 backup brings back nothing that version 1 had healed or reset since", async () => {
  const stores = JSON.parse(fixture("database-v1.json"));
  const later = (record) => ({ ...record, marks: [], updated: record.updated + 9000 });
  await phone.open(
    await oldDisk({ ...stores, casters: stores.casters.map(later), decks: stores.decks.map(later) }),
  );
  const report = await phone.restoreFrom(fixture("backup-v1.json"));
  expect(report.withheld.effect.names).toEqual(["Hand on Maren", "Befuddled on Maren"]);
  expect(phone.named("casters", "Maren").kept).toEqual([]);
  expect(phone.recallAll("decks")[0].drawn).toEqual([]);
});

test("what is healed after the upgrade stays healed against any version 1 backup", async () => {
  const stores = JSON.parse(fixture("database-v1.json"));
  const casters = stores.casters.map((caster) => ({ ...caster, updated: caster.updated + 9000 }));
  await phone.open(await oldDisk({ ...stores, casters, history: [] }));
  const maren = phone.named("casters", "Maren");
  phone.removeKept(maren, maren.kept[0]);
  expect((await phone.restoreFrom(fixture("backup-v1.json"))).withheld.effect.names).toEqual([
    "Hand on Maren",
  ]);
});

test("a table whose rows version 1 had renumbered is not mixed with its older self", async () => {
  const stores = JSON.parse(fixture("database-v1.json"));
  const table = stores.tables.find(({ name }) => name === "Colours");
  const rows = ["Green", "Blue"].map((text, place) => ({ min: place + 1, max: place + 1, text }));
  Object.assign(table, { die: "1d2", count: 2, rows: JSON.stringify(rows), updated: table.updated + 9000 });
  await phone.open(await oldDisk(stores));
  await phone.restoreFrom(fixture("backup-v1.json"));
  expect(rowsOn(phone, table.id)).toEqual(["1 Green", "2 Blue"]);
  expect(rowsOn(phone, phone.named("tables", "Colours (other version)").id)).toEqual([
    "1 Red",
    "2 Green",
    "3 Blue",
  ]);
  const before = await phone.stored();
  await phone.restoreFrom(fixture("backup-v1.json"));
  expect(await phone.stored()).toEqual(before);
});

const pick = (items, choice) => items[choice % items.length];
const keptOn = (device, choice) => pick(casterOn(device).kept, choice);
const rowOn = (device, choice) => pick(device.findTable(tableId).rows, choice);

/** Each is given a word that nothing else has. */
const ACTIONS = [
  (device, word) => addWound(device, word),
  (device, word) => addRow(device, word),
  (device, word) => device.setCasterText(casterId, "name", word),
  (device, word) => device.setCasterText(casterId, "notes", `${casterOn(device).notes}\n${word}`),
  (device, word) => device.addMember(casterId, { id: word, name: word, scores: {} }),
  (device, word) => device.renameFavourite(device.recallAll("favourites")[0], word),
  (device, word) => device.editTable(tableId, { name: word }),
  (device, word, choice) => device.editKept(casterId, keptOn(device, choice)?.id, { detail: word }),
  (device, word, choice) => device.editRow(tableId, rowOn(device, choice)?.id, { text: word }),
  (device, word, choice) =>
    device.editRow(tableId, rowOn(device, choice)?.id, { min: 8, max: 9, text: word }),
  (device, _, choice) => device.setScore(casterId, "level", choice),
  (device, _, choice) => keptOn(device, choice) && heal(device, keptOn(device, choice).id),
  (device, _, choice) => device.deleteRow(device.findTable(tableId), rowOn(device, choice)?.id, "Row"),
  (device, _, choice) => device.bringBack(pick(device.recallAll("deleted"), choice)?.id ?? ""),
  (device) => device.bringBack(device.deleteCaster(casterOn(device)).id),
];

function wordsIn(device, stores) {
  const records = stores
    .flatMap((store) => device.recallAll(store))
    .map(({ clocks: _, ...record }) => record);
  // An item's id holds the word that it was made with.
  return new Set(
    JSON.stringify(records)
      .replace(/id\\*":\\*"\w+/g, "")
      .match(/word\d+w/g),
  );
}

const IN_USE = ["casters", "tables", "favourites"];
const wordsInUse = (device) => [...wordsIn(device, IN_USE)].sort();

test("after any play on two devices, both end with the words of both, and a second restore changes nothing", async () => {
  const play = fc.array(fc.tuple(fc.boolean(), fc.nat(ACTIONS.length - 1), fc.nat(9)), { maxLength: 12 });
  const property = fc.asyncProperty(fc.array(play, { minLength: 1, maxLength: 3 }), async (evenings) => {
    await part();
    let count = 0;
    for (const moves of evenings) {
      const older = new Set(
        [phone, tablet].flatMap((device) => [...wordsIn(device, [...IN_USE, "deleted"])]),
      );
      for (const [isPhone, action, choice] of moves)
        await ACTIONS[action](isPhone ? phone : tablet, `word${count++}w`, choice);
      const [onPhone, onTablet] = [wordsInUse(phone), wordsInUse(tablet)];
      await exchange();
      const fresh = [...onPhone, ...onTablet].filter((word) => !older.has(word));
      expect(wordsInUse(phone)).toEqual(expect.arrayContaining(fresh));
      expect(wordsInUse(tablet)).toEqual(wordsInUse(phone));
      // What the other device removed on purpose is still within reach.
      expect([...wordsIn(phone, [...IN_USE, "deleted"])]).toEqual(expect.arrayContaining(onPhone));
      expect([...wordsIn(tablet, [...IN_USE, "deleted"])]).toEqual(expect.arrayContaining(onTablet));
    }
  });
  await fc.assert(property, { seed: 10, numRuns: 80 });
});
