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
