import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { RUMMY } from "../../../src/play/rummy/description.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { awaitRetry, settle, turnTo } from "../support/browser.ts";
import {
  advance,
  CLASSIC,
  deal,
  finish,
  logOf,
  resultsIn,
  rummy,
  stateOf,
} from "../support/games.ts";
import { takeFirst, takeHints } from "../support/set.ts";
import {
  contentsOf,
  exportFile,
  exportText,
  importText,
  openDevice,
  previewOf,
  recordsOf,
  sampleText,
} from "./helpers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sample = sampleText();
const { records } = JSON.parse(sample);
/** The same records, as today's release writes them. */
const rewritten = (stored) =>
  Object.fromEntries(
    Object.entries(stored).map(([key, record]) => [key, { ...record, version: FORMAT_VERSION }]),
  );
const OPEN = records["slot:set/classic"].games[0];
const DONE = "mbdlzeo0j47iaf";

const withExtraMove = (save) => ({ ...save, log: [...save.log, { type: "roll", at: 1e9 }] });
const changesOf = async (device, text) => (await previewOf(device, text)).changes;
const shownIn = ({ classic }) => classic.session.value;
const queueOf = ({ classic }) =>
  [classic.session.value, ...classic.waiting.value].map((it) => it.id);
const setAsideIn = ({ browser }) => browser.keys("damaged:").map((key) => browser.records.get(key));

/** A device with the sample's records, after something has been done to its game of Classic. */
async function sampleAfter(play) {
  const device = await openDevice(records);
  play(shownIn(device), device.classic);
  await settle();
  return device;
}

async function playing(moves) {
  const device = await openDevice();
  deal(device.classic, CLASSIC, "MINE");
  advance(shownIn(device), moves);
  await settle();
  return device;
}

/** Imports, and checks that doing so again writes nothing, now that the slots have synced. */
async function importTwice(device, text, choice = "keep") {
  await importText(device, text, choice);
  device.browser.writes = [];
  await importText(device, text, choice);
  expect(device.browser.writes).toEqual([]);
}

describe("import", () => {
  it("gives another device the same records", async () => {
    const [from, to] = [await openDevice(records), await openDevice()];
    await importTwice(to, await exportText(from));
    // Settings that are newer than the sample arrive with their defaults.
    const settings = expect.objectContaining(rewritten(records).settings);
    expect(recordsOf(to)).toEqual({ ...rewritten(records), settings });
  });

  it("says what it found, and changes nothing by looking", async () => {
    const device = await openDevice();
    const holds = { results: 7, inProgress: 3, settings: true };
    const none = {
      results: 0,
      inProgress: 0,
      branches: 0,
      deals: 0,
      drills: 0,
      stars: 0,
      practices: 0,
      others: 0,
      settings: false,
      any: false,
      conflicts: [],
    };
    const changes = { ...none, results: 7, inProgress: 3, settings: true, any: true };
    expect(await previewOf(device, sample)).toEqual({ holds, integrity: "unknown", changes });
    expect(recordsOf(device)).toEqual({});
    await importText(device, sample);
    expect(await previewOf(device, sample)).toEqual({ holds, integrity: "unknown", changes: none });
  });

  it("adds to the results here, and another tab follows", async () => {
    const device = await playing(0);
    finish(shownIn(device));
    const { slot } = await device.browser.openSlot("set/classic");
    await importTwice(device, sample);
    expect(await resultsIn(device.library)).toHaveLength(8);
    expect(slot.session.value.id).toBe(OPEN);
  });

  it("writes nothing if storage fails partway", async () => {
    const device = await playing(2);
    const before = recordsOf(device);
    await previewOf(device, sample);
    const transact = device.store.transact.bind(device.store);
    device.store.transact = (work) =>
      transact((tx) => {
        let room = 5;
        const set = (key, value) => (room-- > 0 ? tx.set(key, value) : expect.fail("No room"));
        return work({ ...tx, set });
      });
    await expect(device.backups.import("replace")).rejects.toThrow("No room");
    expect(recordsOf(device)).toEqual(before);
  });

  it.each([
    ["game", `game:${OPEN}`, { ...records[`game:${OPEN}`], seed: "OTHER" }],
    ["last move", `game:${DONE}`, withExtraMove(records[`game:${DONE}`])],
    ["ended game", `game:${DONE}`, "rubbish"],
    ["result", `result:${DONE}`, { version: 1 }],
  ])("mends a damaged %s, and sets the old one aside", async (_, key, damaged) => {
    const device = await openDevice();
    device.browser.records = new Map(Object.entries({ ...records, [key]: damaged }));
    await importTwice(device, sample);
    expect(rewritten(recordsOf(device))).toMatchObject(rewritten(records));
    expect(setAsideIn(device)).toEqual([damaged]);
  });

  it("keeps the games behind a damaged slot", async () => {
    const device = await playing(2);
    const mine = shownIn(device).id;
    device.classic.forget();
    device.browser.records.set("slot:set/classic", "rubbish");
    await importTwice(device, sample);
    expect(queueOf(device).sort()).toEqual([mine, OPEN].sort());
  });

  it("leaves records from a newer release alone", async () => {
    const keys = ["settings", "slot:rummy", `game:${OPEN}`, `result:${DONE}`];
    const newer = Object.fromEntries(keys.map((key) => [key, { version: FORMAT_VERSION + 1 }]));
    const device = await openDevice(newer);
    await importTwice(device, sample, "replace");
    expect(keys.map((key) => recordsOf(device)[key])).toEqual(Object.values(newer));
  });
});

describe("another game in progress", () => {
  it.each(["keep", "replace"])("is asked about, and both are kept: %s", async (choice) => {
    const device = await playing(2);
    const both = [shownIn(device).id, OPEN];
    expect((await changesOf(device, sample)).conflicts).toEqual([CLASSIC]);
    await importTwice(device, sample, choice);
    expect(queueOf(device)).toEqual(choice === "keep" ? both : both.toReversed());
    expect(await resultsIn(device.library)).toHaveLength(7);
    expect((await changesOf(device, sample)).any).toBe(false);
  });

  it("gives way unasked if it has no move", async () => {
    const device = await playing(0);
    expect((await changesOf(device, sample)).conflicts).toEqual([]);
    await importTwice(device, sample);
    expect(queueOf(device)).toEqual([OPEN]);
  });

  it("never gives way to one with no move", async () => {
    const [device, text] = [await playing(2), await exportText(await playing(0))];
    const before = recordsOf(device);
    await importTwice(device, text, "replace");
    expect(recordsOf(device)).toEqual(before);
  });
});

describe("the same game in progress", () => {
  it.each(["keep", "replace"])(
    "is brought up to date if the backup is further on: %s",
    async (choice) => {
      const text = await exportText(await sampleAfter((game) => advance(game, 2)));
      const device = await openDevice(records);
      expect(await changesOf(device, text)).toMatchObject({
        inProgress: 1,
        branches: 0,
        conflicts: [],
      });
      await importTwice(device, text, choice);
      expect(logOf(shownIn(device))).toHaveLength(6);
      expect(queueOf(device)).toEqual([OPEN]);
    },
  );

  it.each([advance, finish])("is never taken back by an older backup: %#", async (play) => {
    const device = await sampleAfter((game) => play(game));
    const before = recordsOf(device);
    await importTwice(device, sample, "replace");
    expect(recordsOf(device)).toEqual(before);
  });

  it("is not started again if only its result is left", async () => {
    const { [`game:${OPEN}`]: _, ...rest } = recordsOf(await sampleAfter(finish));
    const device = await openDevice(rest);
    await importTwice(device, sample);
    expect(shownIn(device)).toBeUndefined();
  });

  it("earns its own result if it went on here, though it was given up there", async () => {
    const text = await exportText(await sampleAfter((game) => game.play({ type: "giveUp" })));
    const device = await sampleAfter((game) => advance(game));
    await importTwice(device, text);
    finish(shownIn(device));
    await settle();
    const result = recordsOf(device)[`result:${OPEN}`];
    expect(result.finished).toBe(true);
    expect(await new Ledger(device.repository).standing(result)).toMatchObject({ isRepeat: true });
  });

  it.each([0, 1])("ends, and frees its slot for a game of %i moves", async (moves) => {
    const from = await sampleAfter((_, slot) => {
      deal(slot, CLASSIC, "NEXT");
      advance(slot.session.value, moves);
    });
    const [device, text] = [await openDevice(records), await exportText(from)];
    expect((await changesOf(device, text)).conflicts).toEqual([]);
    await importTwice(device, text);
    expect(recordsOf(device)).toEqual(recordsOf(from));
  });
});

describe("a game that went two ways", () => {
  const idsOf = (device, kind) => device.browser.keys(`${kind}:`);

  /** Four sets of a Puzzle on A, copied to B. A finishes it, and B takes two hints. */
  async function diverged() {
    const [a, b] = [await openDevice(), await openDevice()];
    const [onA, onB] = [
      await turnTo(a.library, "set/puzzle"),
      await turnTo(b.library, "set/puzzle"),
    ];
    const game = deal(onA, { game: "set", mode: "puzzle" });
    for (let i = 0; i < 4; i++) takeFirst(game);
    await importText(b, await exportText(a));
    for (let i = 0; i < 2; i++) takeFirst(game);
    takeHints(onB.session.value, 2);
    return { a, b, onA, onB };
  }

  it.each(["keep", "replace"])("is kept both ways, as the preview says: %s", async (choice) => {
    const { a, b, onB } = await diverged();
    const text = await exportText(a);
    expect(await changesOf(b, text)).toMatchObject({ results: 1, branches: 1, any: true });
    await importTwice(b, text, choice);
    expect(await resultsIn(b.library)).toMatchObject([{ finished: true, assisted: false }]);
    expect(
      logOf(onB.session.value)
        .map(({ type }) => type)
        .slice(-3),
    ).toEqual(["pick", "hint", "hint"]);
  });

  it("has one result for each way, however often the backups go back and forth", async () => {
    const { a, b, onB } = await diverged();
    for (let round = 0; round < 3; round++) {
      await importText(b, await exportText(a));
      await importText(a, await exportText(b));
      if (round < 2) takeFirst(onB.session.value);
    }
    for (const device of [a, b]) {
      expect(idsOf(device, "game")).toHaveLength(2);
      expect((await resultsIn(device.library)).map(({ assisted }) => assisted).sort()).toEqual([
        false,
        true,
      ]);
    }
  });
});

it("imports nothing if the preview no longer holds, and gives a new one", async () => {
  const device = await playing(0);
  await previewOf(device, sample);
  advance(shownIn(device));
  await settle();
  const before = recordsOf(device);
  expect((await device.backups.import("keep")).changes.conflicts).toEqual([CLASSIC]);
  expect(recordsOf(device)).toEqual(before);
  expect(await device.backups.import("keep")).toBeUndefined();
  expect(await resultsIn(device.library)).toHaveLength(7);
});

describe("the number of ranks travels", () => {
  const chosenOn = ({ library, rummy }) =>
    RUMMY.chosen(library.settings.current.value, rummy.session.value?.options);

  it("as a setting", async () => {
    const [from, to] = [await openDevice(), await openDevice(records)];
    from.library.settings.change({ ranks: 20 });
    await importText(to, await exportText(from));
    expect(chosenOn(to)).toEqual(rummy(20));
  });

  it("with the last game, in a backup that has no such setting", async () => {
    const [from, to] = [await openDevice(), await openDevice()];
    finish(deal(from.rummy, rummy(20)));
    await importText(to, await exportText(from));
    expect(chosenOn(to)).toEqual(rummy(20));
  });
});

describe("export", () => {
  it("carries a game that does not replay, but the same damage done to the file is refused", async () => {
    const key = `game:${DONE}`;
    const broken = { ...records[key], seed: "OTHER" };
    const to = await openDevice();
    const text = await exportText(await openDevice({ ...records, [key]: broken }));
    await importTwice(to, JSON.stringify(JSON.parse(text), null, 2));
    expect(setAsideIn(to)).toEqual([broken]);
    expect(await resultsIn(to.library)).toHaveLength(7);
    const sound = JSON.parse(await exportText(await openDevice(records)));
    const edited = JSON.stringify({ ...sound, records: { ...sound.records, [key]: broken } });
    await expect(previewOf(to, edited)).rejects.toThrow("damaged");
  });

  it("carries a damaged record as set aside, so that the file still imports", async () => {
    const from = await openDevice({ ...records, "game:bad": { version: 1 }, stray: 7 });
    const to = await openDevice();
    await importTwice(to, await exportText(from));
    expect(setAsideIn(to)).toEqual([{ version: 1 }, 7]);
    expect(await resultsIn(to.library)).toHaveLength(7);
  });

  it.each([
    ["full", false, 8],
    ["blocked", true, 1],
    ["silent", true, 1],
  ])("saves from memory what %s storage has not taken", async (fault, isPartial, results) => {
    const from = await openDevice(records);
    // One window has both games, and can store neither.
    from.store.fault = "full";
    advance(shownIn(from), 2);
    const slot = await turnTo(from.library, "rummy");
    from.store.fault = fault;
    finish(slot.session.value);
    deal(slot, rummy(5), "NEXT");
    from.library.settings.change({ sound: true });
    const exporting = exportFile(from);
    await vi.advanceTimersByTimeAsync(10_000);
    const { file, partial } = await exporting;

    const to = await openDevice();
    await importTwice(to, await file.text());
    expect(partial).toBe(isPartial);
    expect(logOf(shownIn(to))).toHaveLength(6);
    expect(stateOf(to.rummy.session.value).save.seed).toBe("NEXT");
    expect(await resultsIn(to.library)).toHaveLength(results);
    expect(to.library.settings.current.value).toMatchObject({ sound: true, theme: "dark" });
  });

  it.each(["full", "blocked"])("carries a drill that %s storage has refused", async (fault) => {
    const [from, to] = [await openDevice({}, fault), await openDevice()];
    const score = { drill: "complete", correct: 14, errors: 2 };
    from.library.drills.add({ id: "drilled", endedAt: Date.now(), ...score });
    await importTwice(to, await exportText(from));
    expect(from.browser.keys("drill:")).toEqual([]);
    expect(await to.repository.list("drill")).toMatchObject([score]);
  });

  it.each([`game:${OPEN}`, "slot:set/classic", "settings"])(
    "carries a newer release's %s whole, beside what is unsaved here",
    async (key) => {
      const device = await openDevice(records);
      const newer = { ...records[key], version: FORMAT_VERSION + 1, seats: 2 };
      device.browser.records.set(key, newer);
      device.store.fault = "full";
      const log = logOf(advance(shownIn(device)));
      device.library.settings.change({ sound: true });
      const { file } = await device.backups.export({
        ...device.library.unsaved(),
        slots: new Map([["set/classic", [{ ...shownIn(device).toSave(), id: OPEN }]]]),
      });
      const exported = JSON.parse(await file.text()).records;
      expect(exported[key]).toEqual(newer);
      expect(Object.values(exported).map((record) => record.log)).toContainEqual(log);
    },
  );

  it("prefers another tab's later moves to those of a tab that can't save", async () => {
    const stale = await openDevice(records);
    const { slot } = await stale.browser.openSlot("set/classic");
    Object.assign(stale.store, { fault: "full", deaf: true });
    deal(stale.classic, CLASSIC, "NEXT");
    advance(slot.session.value, 3);
    await settle();
    expect((await contentsOf(await exportText(stale))).games.get(OPEN).save.log).toHaveLength(7);
  });
});

describe("erase", () => {
  it("leaves nothing, and no tab writes its game back", async () => {
    const device = await openDevice({ ...records, "damaged:game:x:1": "rubbish" });
    const other = await device.browser.openSlot("rummy");
    await device.library.erase();
    await awaitRetry();
    expect(Object.keys(recordsOf(device))).toEqual(["erased"]);
    expect([shownIn(device), other.slot.session.value]).toEqual([undefined, undefined]);
    expect(other.library.settings.current.value.theme).toBe("system");
  });

  it("is not undone by a tab that saves before it hears", async () => {
    const device = await openDevice(records);
    const other = await device.browser.openSlot("rummy");
    other.store.deaf = true;
    const changes = other.library.history.value;
    await device.library.erase();
    advance(other.slot.session.value);
    other.library.settings.change({ sound: true });
    await awaitRetry();
    expect(Object.keys(recordsOf(device))).toEqual(["erased"]);
    expect(other.slot.session.value).toBeUndefined();
    expect(other.library.history.value).toBeGreaterThan(changes);
  });

  it("is not what a browser's own clearing is taken for", async () => {
    const device = await openDevice(records);
    device.browser.records.clear();
    advance(shownIn(device));
    await settle();
    expect(recordsOf(device)[`game:${OPEN}`].log).toHaveLength(5);
  });

  it.each(["blocked", "silent"])("fails for good while storage is %s", async (fault) => {
    const device = await openDevice(records);
    device.store.fault = fault;
    const refused = expect(device.library.erase()).rejects.toThrow();
    await awaitRetry();
    await refused;
    device.store.recover();
    await awaitRetry();
    expect(recordsOf(device)).toEqual(records);
    expect(shownIn(device).id).toBe(OPEN);
  });
});
