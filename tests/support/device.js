import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { vi } from "vitest";

const SOURCES = import.meta.glob("../../src/{storage,app}/*.ts");

const ignore = () => {};

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");

/** A browser's storage that holds these stores as a version 1 database. */
export async function oldDisk(stores = JSON.parse(fixture("database-v1.json"))) {
  globalThis.indexedDB = new IDBFactory();
  const database = await openDB("fizzle", 1, {
    upgrade(database) {
      for (const [name, records] of Object.entries(stores)) {
        const store = database.createObjectStore(name, { keyPath: "id" });
        for (const record of records) store.put(record);
      }
    },
  });
  database.close();
  return indexedDB;
}

/** All the exports of a fresh copy of the app's modules, so that two devices share nothing. */
export async function loadApp() {
  vi.resetModules();
  const app = {};
  for (const load of Object.values(SOURCES)) Object.assign(app, await load());
  return app;
}

export async function startDevice(disk = new IDBFactory()) {
  const app = await loadApp();
  const device = {
    ...app,
    /** Starts again on other storage. */
    async open(next = new IDBFactory()) {
      await app.sync();
      app.disconnect();
      app.remember(app.STORES.flatMap((store) => app.recallAll(store).map(({ id }) => ({ store, id }))));
      disk = next;
      globalThis.indexedDB = disk;
      await app.loadStores(app.STORES);
      await app.refresh({ stores: app.STORES });
    },
    relaunch: () => device.open(disk),
    async backUp() {
      await app.sync();
      return (await app.writeBackup([], [], ignore)).blob.text();
    },
    async restoreFrom(text) {
      await app.sync();
      const report = await app.restore(app.readBackup(text).contents, ignore);
      await app.refresh({ stores: app.STORES });
      return report;
    },
    async stored() {
      await app.sync();
      const lists = app.STORES.map(async (store) => [
        store,
        await app.withDatabase((one) => one.getAll(store)),
      ]);
      return Object.fromEntries(await Promise.all(lists));
    },
    named: (store, name) => app.recallAll(store).find((record) => record.name === name),
    /** Rolls with My dice, and gives the entry. */
    async throwDice(rule, ...totals) {
      app.setSetting("ownDice", true);
      await app.roll(rule);
      return device.enter(app.entryOn(rule), ...totals);
    },
    async enter({ id }, ...totals) {
      const entry = () => app.recall("history", id);
      for (const value of totals)
        await app.answer(entry(), entry().result.prompt.key, { value, byHand: true });
      return entry();
    },
  };
  await device.open(disk);
  return device;
}
