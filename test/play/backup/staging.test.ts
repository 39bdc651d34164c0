import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Backups } from "../../../src/play/backup/backups.ts";
import { makeBackup } from "../../../src/play/backup/file.ts";
import { PART_SIZE } from "../../../src/play/backup/items.ts";
import { ABANDONED_MS } from "../../../src/play/backup/staging.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { PAGE_SIZE, Repository } from "../../../src/play/storage/repository.ts";
import { LONGEST_TURN_MS, WorkerRepository } from "../../../src/play/worker-repository.ts";
import { settle } from "../support/browser.ts";
import { advance, CLASSIC, deal, finish, rummy, start, stateOf } from "../support/games.ts";
import { contentsOf, exportText, openDevice, previewOf, recordsOf } from "./helpers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const ended = stateOf(finish(start(rummy(3))));

function history(size) {
  const records = {};
  for (let i = 0; i < size; i++) {
    const own = { id: `g${i}`, startedAt: i };
    records[`game:g${i}`] = encode({ ...ended.save, ...own });
    records[`result:g${i}`] = encode({ ...ended.result, ...own });
  }
  return records;
}

const SIZE = 2 * PART_SIZE + 1;
const open = advance(start(CLASSIC, "THEIRS")).toSave();
const text = await makeBackup(
  new Map([
    ...Object.entries(history(SIZE)),
    [`game:${open.id}`, encode(open)],
    ["slot:set/classic", encode({ games: [open.id] })],
  ]),
).text();
/** Two parts are staged, the third transaction commits, and two more merge those. */
const [STAGING, COMMITTED] = [
  [1, 2],
  [3, 4],
];

/** A store that asks `before` about each transaction, and notes how many records each touches. */
function watched({ browser }, before = () => {}) {
  const store = browser.connect();
  const transact = store.transact.bind(store);
  const touched = [];
  store.transact = async (work, mode) => {
    await before(mode);
    const keys = new Set();
    const noting = (method) => (key, value) => keys.add(key) && method(key, value);
    const list = async (tx, ...page) => {
      const entries = await tx.list(...page);
      for (const [key] of entries) keys.add(key);
      return entries;
    };
    const outcome = await transact((tx) =>
      work({
        ...tx,
        get: noting(tx.get),
        set: noting(tx.set),
        list: (...page) => list(tx, ...page),
      }),
    );
    touched.push(keys.size);
    return outcome;
  };
  return Object.assign(new Repository(store), { store, touched });
}

/** Imports the backup, and does something else once `writes` of its transactions have ended. */
async function importUntil(device, writes, interrupt, choice = "keep") {
  let done = 0;
  const repository = watched(device, async (mode) => {
    if (mode !== "readonly" && done++ === writes) await interrupt(repository.store);
  });
  const backups = new Backups(repository);
  await previewOf({ ...device, backups }, text);
  return backups.import(choice);
}

async function killAfter(device, writes) {
  await new Promise((killed) => importUntil(device, writes, () => new Promise(killed)));
  vi.clearAllTimers();
}

const fillUp = (store) => Object.assign(store, { fault: "full" });
const countsIn = ({ browser }) =>
  ["result:", "staged:", "import"].map((prefix) => browser.keys(prefix).length);

it("reads and writes no more than a page in any transaction", async () => {
  const device = await openDevice(history(PAGE_SIZE + 1));
  const repository = watched(device);
  const backups = new Backups(repository);
  const file = await exportText({ ...device, backups });
  await new Ledger(repository).digest();
  await new Ledger(repository).wholeHistory();
  await device.library.erase();
  // The stand-in for storage gives up after a thousand writes.
  device.browser.onCommit = () => device.browser.writes.splice(0);
  await previewOf({ ...device, backups }, file);
  await backups.import("keep");
  expect(countsIn(device)).toEqual([PAGE_SIZE + 1, 0, 0]);
  expect(Math.max(...repository.touched)).toBe(PAGE_SIZE);
});

describe("an import that is killed", () => {
  it.each(STAGING)("after %i writes shows nothing, and is cleared away", async (writes) => {
    const device = await openDevice();
    await killAfter(device, writes);
    await device.backups.resume();
    expect(countsIn(device)).toEqual([0, 2 * writes, 1]);
    expect(JSON.parse(await exportText(device)).records).toEqual({});
    await vi.advanceTimersByTimeAsync(ABANDONED_MS + 1);
    expect(recordsOf(device)).toEqual({});
  });

  it.each(COMMITTED)("after %i writes is finished by any number of windows", async (writes) => {
    const device = await openDevice();
    await killAfter(device, writes);
    await Promise.all([device.backups.resume(), new Backups(watched(device)).resume()]);
    await settle();
    expect(countsIn(device)).toEqual([SIZE, 0, 0]);
    expect(device.classic.session.value.id).toBe(open.id);
  });

  it("is finished before the worker lists any results", async () => {
    const device = await openDevice();
    await killAfter(device, COMMITTED[0]);
    const listing = new WorkerRepository(device.browser.connect()).list("result");
    await vi.advanceTimersByTimeAsync(100);
    expect(await listing).toHaveLength(SIZE);
  });

  it("can be made again at once", async () => {
    const device = await openDevice();
    await killAfter(device, STAGING[1]);
    await importUntil(device, -1);
    expect(countsIn(device)).toEqual([SIZE, 0, 0]);
  });
});

describe.each([0, ...STAGING, ...COMMITTED])("after %i of an import's writes", (writes) => {
  it("a game that is begun is stored at once, and keeps the table", async () => {
    const device = await openDevice();
    async function play() {
      const { id } = advance(deal(device.classic, CLASSIC, "MINE"), 3);
      await device.classic.sync();
      expect(device.browser.records.get(`game:${id}`).log).toHaveLength(3);
    }
    expect(await importUntil(device, writes, play, "replace")).toBeUndefined();
    await settle();
    const seeds = device.classic.sessions().map((session) => session.toSave().seed);
    expect([seeds, countsIn(device)]).toEqual([
      ["MINE", "THEIRS"],
      [SIZE, 0, 0],
    ]);
  });

  it("an erase leaves nothing", async () => {
    const device = await openDevice();
    await importUntil(device, writes, () => device.library.erase()).catch(() => undefined);
    expect(Object.keys(recordsOf(device))).toEqual(["erased"]);
  });
});

describe("storage that fills up", () => {
  it("is asked before the commit for more room than the records will take", async () => {
    const device = await openDevice();
    await killAfter(device, STAGING.at(-1));
    const room = [...device.browser.records.values()].flatMap((record) => record.room ?? []);
    expect((await new Blob(room).arrayBuffer()).byteLength).toBeGreaterThan(text.length);
  });

  it.each([0, ...STAGING])("after %i writes is left as it was", async (writes) => {
    const device = await openDevice();
    await expect(importUntil(device, writes, fillUp)).rejects.toThrow("full");
    expect(recordsOf(device)).toEqual({});
  });

  it.each(COMMITTED)(
    "after %i writes keeps the rest for later, and for an export",
    async (writes) => {
      const device = await openDevice();
      expect(await importUntil(device, writes, fillUp)).toBe("unfinished");
      fillUp(device.store);
      expect((await contentsOf(await exportText(device))).games.size).toBe(SIZE + 1);
      device.store.recover();
      await device.backups.resume();
      expect(countsIn(device)).toEqual([SIZE, 0, 0]);
    },
  );
});

describe("an export", () => {
  /** Exports, and does something else between the page that has the last game and the next. */
  async function exportAround(device, interrupt) {
    const repository = watched(device, async () => {
      if (repository.touched.at(-1) === PAGE_SIZE) await interrupt();
    });
    return new Backups(repository).export(device.library.unsaved());
  }

  it("has each game that ends meanwhile with its result, and the next on the table", async () => {
    const device = await openDevice(history(PAGE_SIZE - 100));
    const game = advance(deal(device.classic, CLASSIC, "FIRST"));
    await settle();
    const { file } = await exportAround(device, async () => {
      finish(game);
      advance(deal(device.classic, CLASSIC, "NEXT"));
      await device.classic.sync();
    });
    const { games, results, seated } = await contentsOf(await file.text());
    expect(games.get(game.id).result).toEqual(results.get(game.id));
    expect(games.get(seated.get("set/classic")).save.seed).toBe("NEXT");
  });

  it("does not pass for whole if all is erased meanwhile", async () => {
    const device = await openDevice(history(PAGE_SIZE - 100));
    expect((await exportAround(device, () => device.library.erase())).partial).toBe(true);
  });
});

describe("a job in the worker", () => {
  it("works only while no other job's transaction is open", async () => {
    const repository = new WorkerRepository((await openDevice()).browser.connect());
    const steps = [];
    async function job(name) {
      await repository.read(async (records) => {
        steps.push(`${name} opens`);
        await records.get("settings");
      });
      steps.push(`${name} works`);
    }
    void [job("A"), repository.inTurn(() => steps.push("a solver works")), job("B")];
    await vi.advanceTimersByTimeAsync(100);
    expect(steps).toEqual(["A opens", "A works", "a solver works", "B opens", "B works"]);
  });

  it("does not wait long for storage that never answers", async () => {
    const repository = new WorkerRepository((await openDevice()).browser.connect("silent"));
    repository.read((records) => records.get("settings")).catch(() => undefined);
    const solve = vi.fn();
    void repository.inTurn(solve);
    await vi.advanceTimersByTimeAsync(LONGEST_TURN_MS + 1);
    expect(solve).toHaveBeenCalled();
  });
});
