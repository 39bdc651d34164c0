import { expect } from "@playwright/test";
import { leaveApp, storedRecords } from "./storage.ts";

export function notice(page, text) {
  return page.getByRole("alert").filter({ hasText: text });
}

export function unsavedNotice(page) {
  return notice(page, "not being saved");
}

/** The stored game that is on the table in a slot. */
export async function storedGame(page, slot) {
  const records = await storedRecords(page);
  return records[`game:${records[`slot:${slot}`]?.games[0]}`];
}

/** Waits until a slot's stored game has that many events, and returns it. */
export async function savedWith(page, slot, events) {
  await expect.poll(async () => (await storedGame(page, slot))?.log.length).toBe(events);
  return storedGame(page, slot);
}

/** Keeps a transaction going in another tab, so that no other starts. Returns how to end it. */
export async function jamTransactions(context) {
  const page = await leaveApp(await context.newPage());
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("sets-and-runs").onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction("records", "readwrite").objectStore("records");
          (function spin() {
            store.count().onsuccess = () => resolve(spin());
          })();
        };
      }),
  );
  return () => page.close();
}

/** Leaves an upgrade pending in another tab, so that no connection opens. Returns how to end it. */
export async function jamConnections(context) {
  const page = await leaveApp(await context.newPage());
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("sets-and-runs").onsuccess = ({ target: { result: database } }) => {
          window.obstacle = database;
          const upgrade = indexedDB.open("sets-and-runs", database.version + 1);
          upgrade.onblocked = () => resolve();
          upgrade.onupgradeneeded = () => upgrade.transaction.abort();
          upgrade.onerror = (event) => event.preventDefault();
        };
      }),
  );
  return () => page.evaluate(() => obstacle.close());
}

/**
 * Gives a test a hold on the app's real connections and transactions. Call it before opening the
 * app. It changes nothing until one of the returned functions is called.
 */
export async function tapDatabase(page) {
  await page.addInitScript(() => {
    const tap = { connections: [], aborts: 0, prefix: "" };
    window.databaseTap = tap;
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      const request = open.apply(this, args);
      request.addEventListener("success", () => tap.connections.push(request.result));
      return request;
    };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      if (tap.aborts > 0 && key.startsWith(tap.prefix)) {
        tap.aborts--;
        this.transaction.abort();
      }
      return request;
    };
  });
  return {
    /** Closing by script fires no `close` event, which is how iOS drops a connection. */
    dropConnections: () =>
      page.evaluate(() => databaseTap.connections.splice(0).map((each) => each.close()).length),
    /** Aborts the next `aborts` transactions that write a key with that prefix. */
    abortWrites: (aborts, prefix = "") =>
      page.evaluate((plan) => void Object.assign(databaseTap, plan), { aborts, prefix }),
    abortsLeft: () => page.evaluate(() => databaseTap.aborts),
  };
}
