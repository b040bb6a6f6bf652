import { readFileSync } from "node:fs";
import { figures } from "./figures.js";
import { newProfile, onHandset } from "./handset.js";

const OLD = JSON.parse(readFileSync("tests/fixtures/database-v1.json", "utf8"));

/** Runs in the page. Writes the version 1 fixture, and adds copies of a roll and a table. */
async function plant(stores, rolls, tables) {
  const wait = (request, event = "success") =>
    new Promise((resolve) => request.addEventListener(event, () => resolve(request.result)));
  const opening = indexedDB.open("fizzle", 1);
  opening.onupgradeneeded = () =>
    Object.keys(stores).map((name) => opening.result.createObjectStore(name, { keyPath: "id" }));
  const transaction = (await wait(opening)).transaction(Object.keys(stores), "readwrite");
  const put = (name, record) => transaction.objectStore(name).put(record);
  for (const [name, records] of Object.entries(stores)) for (const record of records) put(name, record);
  for (let count = 0; count < rolls; count++) put("history", { ...stores.history.at(-1), id: `zz${count}` });
  const rows = JSON.stringify(
    Array.from({ length: 50 }, (_, place) => ({
      min: place + 1,
      max: place + 1,
      text: `${place} owls and 2d6 crows`,
    })),
  );
  for (let count = 0; count < tables; count++)
    put("tables", { id: `t${count}`, name: `Birds ${count}`, die: "1d50", count: 50, rows });
  await wait(transaction, "complete");
}

export async function benchUpgrade({ fizzle, runs }) {
  const table = figures("Launch on a version 1 database to a favourite's result");
  const play = { ...fizzle, path: "/#/", button: "[aria-label=Favourites] button" };
  const old = { ...OLD, history: OLD.history.filter(({ result }) => !result.prompt) };
  for (let run = 0; run < Math.ceil(runs / 3); run++) {
    for (const size of [1, 10]) {
      const profile = newProfile();
      await onHandset(
        { ...fizzle, path: "/page.txt", button: "pre" },
        profile,
        {},
        async ({ inPage, devtools }) => {
          await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
          await inPage(plant, old, 5000 * size, 50 * size);
        },
      );
      for (const row of ["With 5,000 | 50,000 rolls and 50 | 500 tables", "The next launch"])
        await onHandset(play, profile, { tapsAtOnce: true }, async ({ ready, inPage }) => {
          table.add(row, `×${size} ms`, ready.rolled);
          table.add(row, `×${size} longest task`, await inPage(() => probe.longestTask()));
        });
    }
  }
  table.print();
}
