/** Writes records straight into the database, creating it if need be. */
export function plant(page, stores, version = 2) {
  return page.evaluate(
    ([json, version]) =>
      new Promise((resolve) => {
        const stores = JSON.parse(json);
        const request = indexedDB.open("fizzle", version);
        request.onupgradeneeded = () =>
          Object.keys(stores).map((name) => request.result.createObjectStore(name, { keyPath: "id" }));
        request.onsuccess = () => {
          const database = request.result;
          const transaction = database.transaction(database.objectStoreNames, "readwrite");
          for (const [name, records] of Object.entries(stores))
            for (const record of records) transaction.objectStore(name).put(record);
          transaction.oncomplete = () => resolve();
          database.close();
        };
      }),
    // Playwright is slow to carry many small objects.
    [JSON.stringify(stores), version],
  );
}
