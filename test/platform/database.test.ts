import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Database } from "../../src/platform/database.ts";
import { Library } from "../../src/play/storage/library.ts";
import { Repository } from "../../src/play/storage/repository.ts";
import { PATIENCE_MS } from "../../src/play/storage/store.ts";
import {
  advance,
  CLASSIC,
  deal,
  finish,
  logOf,
  resultsIn,
  stateOf,
} from "../play/support/games.ts";

/** Every request to open the database, oldest first. */
let opened = [];
let database: Database;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const channels = [];
  vi.stubGlobal(
    "BroadcastChannel",
    class extends EventTarget {
      constructor() {
        super();
        channels.push(this);
      }
      postMessage(data) {
        for (const other of channels.filter((channel) => channel !== this)) {
          other.dispatchEvent(new MessageEvent("message", { data }));
        }
      }
    },
  );
  vi.stubGlobal("indexedDB", new IDBFactory());
  opened = vi.spyOn(indexedDB, "open").mock.results;
  database = new Database();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const write = (key, value) => database.transact(async (tx) => tx.set(key, value));
const read = (key) => database.transact((tx) => tx.get(key), "readonly");

function isOpen(request) {
  try {
    return !!request.value.result.transaction("records");
  } catch {
    return false;
  }
}

it("sets, deletes and lists by prefix", async () => {
  for (const key of ["a:1", "a:2", "a:3", "ab:1"]) await write(key, { key });
  await database.transact(async (tx) => tx.delete("a:2"));
  expect(await database.transact((tx) => tx.list("a:"))).toEqual([
    ["a:1", { key: "a:1" }],
    ["a:3", { key: "a:3" }],
  ]);
});

it("lists a page at a time, and clears", async () => {
  for (const key of ["a:1", "a:2", "a:3", "b:1"]) await write(key, key);
  const page = (after) => database.transact((tx) => tx.list("a:", { after, size: 2 }));
  expect((await page()).flat()).toEqual(["a:1", "a:1", "a:2", "a:2"]);
  expect(await page("a:2")).toEqual([["a:3", "a:3"]]);
  await database.transact(async (tx) => tx.clear());
  expect(await read("b:1")).toBeUndefined();
});

it("lets two tabs read and write without losing an update", async () => {
  const increment = async (tx) => tx.set("n", ((await tx.get("n")) ?? 0) + 1);
  const other = new Database();
  await Promise.all([database, other, database, other].map((tab) => tab.transact(increment)));
  expect(await read("n")).toBe(4);
});

it("commits nothing of work that throws, and leaves no connection behind", async () => {
  const failing = async (tx) => {
    tx.set("a", 1);
    await tx.get("a");
    throw new Error("halfway");
  };
  for (let i = 0; i < 3; i++) await expect(database.transact(failing)).rejects.toThrow("halfway");
  expect(await read("a")).toBeUndefined();
  expect(opened.filter(isOpen)).toHaveLength(1);
});

it("reconnects after a connection is dropped without a word", async () => {
  await write("a", 1);
  opened[0].value.result.close();
  await Promise.all([write("a", 2), write("b", 3)]);
  expect([await read("a"), await read("b")]).toEqual([2, 3]);
});

it("retries a write that aborts", async () => {
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(function () {
    this.transaction.abort();
  });
  await write("a", 1);
  expect(await read("a")).toBe(1);
});

it("gives up on a connection that never opens", async () => {
  indexedDB.open.mockReturnValueOnce({});
  void write("a", 1);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  await write("a", 2);
  expect(await read("a")).toBe(2);
});

it("rejects while storage is blocked, and works once it is not", async () => {
  indexedDB.open.mockImplementation(() => {
    throw new DOMException("Blocked", "SecurityError");
  });
  await expect(write("a", 1)).rejects.toThrow("Blocked");
  indexedDB.open.mockRestore();
  await write("a", 2);
  expect(await read("a")).toBe(2);
});

it("does not stand in the way of deleting the database", async () => {
  await write("a", 1);
  await new Promise((onsuccess, onblocked) => {
    Object.assign(indexedDB.deleteDatabase("sets-and-runs"), { onsuccess, onblocked });
  });
  expect(await read("a")).toBeUndefined();
});

it("carries a game from one tab to another, and on to its result", async () => {
  const tabs = [database, new Database()].map((store) => new Library(new Repository(store)));
  const [a, b] = tabs.map((library) => library.turnTo("set/classic"));
  await Promise.all([a.sync(), b.sync()]);
  const change = (slot) => {
    const before = slot.session.value;
    return new Promise((done) => slot.session.subscribe((now) => now !== before && done(now)));
  };

  deal(a, CLASSIC, "TEST");
  advance(a.session.value, 3);
  const followed = await change(b);
  expect(logOf(followed)).toEqual(logOf(a.session.value));
  finish(followed);
  await b.sync();
  expect(await resultsIn(tabs[0])).toEqual([stateOf(followed).result]);
});

it("waits for the disk only when it is asked to", async () => {
  const begun = vi.spyOn(IDBDatabase.prototype, "transaction").mock;
  await write("a", 1);
  await database.transact(async (tx) => tx.set("a", 2), "strict");
  expect(begun.calls.map(([, mode, { durability }]) => [mode, durability])).toEqual([
    ["readwrite", "default"],
    ["readwrite", "strict"],
  ]);
});
