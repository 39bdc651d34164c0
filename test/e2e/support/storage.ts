/** Every record in the app's database, by key. The app must have been opened first. */
export function storedRecords(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await answer(indexedDB.open("sets-and-runs"));
    const store = database.transaction("records").objectStore("records");
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  });
}

/** The stored results, oldest first, each with the types of the events in its game's log. */
export async function endedGames(page) {
  const records = await storedRecords(page);
  return Object.entries(records)
    .filter(([key]) => key.startsWith("result:"))
    .map(([, result]) => ({
      ...result,
      log: records[`game:${result.id}`]?.log.map((event) => event.type),
    }))
    .sort((a, b) => a.startedAt - b.startedAt);
}

/** Goes to a page of the app's origin on which the app does not run. */
export async function leaveApp(page) {
  await page.goto("icons/icon.svg");
  return page;
}

/** Leaves the app, and writes records as an earlier visit would have left them. */
export async function storeRecords(page, records) {
  await leaveApp(page);
  await page.evaluate(
    (json) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("sets-and-runs");
        opening.onupgradeneeded = () => opening.result.createObjectStore("records");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("records", "readwrite");
          for (const [key, value] of Object.entries(JSON.parse(json)))
            transaction.objectStore("records").put(value, key);
          transaction.oncomplete = () => resolve();
          transaction.onabort = () => reject(transaction.error);
          opening.result.close();
        };
      }),
    // Playwright is slow to pass a large object.
    JSON.stringify(records),
  );
}
