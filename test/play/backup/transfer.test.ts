import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { eraseAll, exportAll, inspect } from "../../../src/play/backup/transfer.ts";
import { awaitRetry, settle } from "../support/browser.ts";
import { advance, CLASSIC, finish, logOf, rummy, stateOf } from "../support/games.ts";
import {
  contentsOf,
  exportText,
  importText,
  openDevice,
  recordsOf,
  sampleText,
} from "./helpers.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sample = sampleText();
const { records } = JSON.parse(sample);
const OPEN = records["slot:set/classic"].games[0];
const DONE = "mbdlzeo0j47iaf";

const findingsOf = async ({ library }, text) => inspect(library, await contentsOf(text));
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
  device.classic.deal(CLASSIC, "MINE");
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
    const settings = expect.objectContaining(records.settings);
    expect(recordsOf(to)).toEqual({ ...records, settings });
  });

  it("says what it found, and changes nothing by looking", async () => {
    const device = await openDevice();
    const holds = { results: 7, inProgress: 3, hasSettings: true, conflicts: [] };
    const news = { newResults: 7, changesSettings: true, changesNothing: false };
    expect(await findingsOf(device, sample)).toEqual({ ...holds, ...news });
    expect(recordsOf(device)).toEqual({});

    await importText(device, sample);
    const none = { newResults: 0, changesSettings: false, changesNothing: true };
    expect(await findingsOf(device, sample)).toEqual({ ...holds, ...none });
  });

  it("adds to the results here, and another tab follows", async () => {
    const device = await playing(0);
    finish(shownIn(device));
    const { slot } = await device.browser.openSlot("set/classic");
    await importTwice(device, sample);
    expect(await device.library.results()).toHaveLength(8);
    expect(slot.session.value.id).toBe(OPEN);
  });

  it("writes nothing if storage fails partway", async () => {
    const device = await playing(2);
    const before = recordsOf(device);
    const transact = device.store.transact.bind(device.store);
    device.store.transact = (work) =>
      transact((tx) => {
        let room = 5;
        const set = (key, value) => (room-- > 0 ? tx.set(key, value) : expect.fail("No room"));
        return work({ ...tx, set });
      });
    await expect(importText(device, sample, "replace")).rejects.toThrow("No room");
    expect(recordsOf(device)).toEqual(before);
  });

  it.each([
    ["game", `game:${OPEN}`, { ...records[`game:${OPEN}`], seed: "OTHER" }],
    ["ended game", `game:${DONE}`, "rubbish"],
    ["result", `result:${DONE}`, { version: 1 }],
  ])("mends a damaged %s, and sets the old one aside", async (_, key, damaged) => {
    const device = await openDevice();
    device.browser.records = new Map(Object.entries({ ...records, [key]: damaged }));
    await importTwice(device, sample);
    expect(recordsOf(device)).toMatchObject(records);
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
    const newer = Object.fromEntries(keys.map((key) => [key, { version: 2 }]));
    const device = await openDevice(newer);
    await importTwice(device, sample, "replace");
    expect(keys.map((key) => recordsOf(device)[key])).toEqual(Object.values(newer));
  });
});

describe("another game in progress", () => {
  it.each(["keep", "replace"])("is asked about, and both are kept: %s", async (choice) => {
    const device = await playing(2);
    const both = [shownIn(device).id, OPEN];
    expect((await findingsOf(device, sample)).conflicts).toEqual([CLASSIC]);
    await importTwice(device, sample, choice);
    expect(queueOf(device)).toEqual(choice === "keep" ? both : both.toReversed());
    expect((await findingsOf(device, sample)).changesNothing).toBe(true);
  });

  it("gives way unasked if it has no move", async () => {
    const device = await playing(0);
    expect((await findingsOf(device, sample)).conflicts).toEqual([]);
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
  it.each([
    ["keep", 4],
    ["replace", 6],
  ])("is asked about if the backup is further on: %s", async (choice, moves) => {
    const text = await exportText(await sampleAfter((game) => advance(game, 2)));
    const device = await openDevice(records);
    expect((await findingsOf(device, text)).conflicts).toEqual([CLASSIC]);
    await importTwice(device, text, choice);
    expect(logOf(shownIn(device))).toHaveLength(moves);
  });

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

  it("earns its own result if the player keeps it", async () => {
    const text = await exportText(await sampleAfter((game) => game.play({ type: "giveUp" })));
    const device = await openDevice(records);
    await importTwice(device, text);
    finish(shownIn(device));
    await settle();
    expect(recordsOf(device)[`result:${OPEN}`].finished).toBe(true);
  });

  it.each([0, 1])("ends, and frees its slot for a game of %i moves", async (moves) => {
    const from = await sampleAfter((_, slot) => {
      slot.deal(CLASSIC, "NEXT");
      advance(slot.session.value, moves);
    });
    const [device, text] = [await openDevice(records), await exportText(from)];
    expect((await findingsOf(device, text)).conflicts).toEqual([CLASSIC]);
    await importTwice(device, text, "replace");
    expect(recordsOf(device)).toEqual(recordsOf(from));
  });
});

describe("export", () => {
  it("carries a damaged record as set aside, so that the file still imports", async () => {
    const from = await openDevice({ ...records, "game:bad": { version: 1 }, stray: 7 });
    const to = await openDevice();
    await importTwice(to, await exportText(from));
    expect(setAsideIn(to)).toEqual([{ version: 1 }, 7]);
    expect(await to.library.results()).toHaveLength(7);
  });

  it.each([
    ["full", false, 8],
    ["blocked", true, 1],
    ["silent", true, 1],
  ])("saves from memory what %s storage has not taken", async (fault, isPartial, results) => {
    const from = await openDevice(records);
    from.store.fault = fault;
    advance(shownIn(from), 2);
    finish(from.rummy.session.value);
    from.rummy.deal(rummy(5), "NEXT");
    from.library.settings.change({ sound: true });
    const exporting = exportAll(from.library);
    await vi.advanceTimersByTimeAsync(10_000);
    const { file, partial } = await exporting;

    const to = await openDevice();
    await importTwice(to, await file.text());
    expect(partial).toBe(isPartial);
    expect(logOf(shownIn(to))).toHaveLength(6);
    expect(stateOf(to.rummy.session.value).save.seed).toBe("NEXT");
    expect(await to.library.results()).toHaveLength(results);
    expect(to.library.settings.current.value).toMatchObject({ sound: true, theme: "dark" });
  });

  it("prefers another tab's later moves to those of a tab that can't save", async () => {
    const stale = await openDevice(records);
    const { slot } = await stale.browser.openSlot("set/classic");
    Object.assign(stale.store, { fault: "full", deaf: true });
    stale.classic.deal(CLASSIC, "NEXT");
    advance(slot.session.value, 3);
    await settle();
    expect((await contentsOf(await exportText(stale))).games.get(OPEN).log).toHaveLength(7);
  });
});

describe("erase", () => {
  it("leaves nothing, and no tab writes its game back", async () => {
    const device = await openDevice({ ...records, "damaged:game:x:1": "rubbish" });
    const other = await device.browser.openSlot("rummy");
    await eraseAll(device.library);
    await awaitRetry();
    expect(recordsOf(device)).toEqual({});
    expect([shownIn(device), other.slot.session.value]).toEqual([undefined, undefined]);
    expect(other.library.settings.current.value.theme).toBe("system");
  });

  it.each(["blocked", "silent"])("fails for good while storage is %s", async (fault) => {
    const device = await openDevice(records);
    device.store.fault = fault;
    const refused = expect(eraseAll(device.library)).rejects.toThrow();
    await awaitRetry();
    await refused;
    device.store.recover();
    await awaitRetry();
    expect(recordsOf(device)).toEqual(records);
    expect(shownIn(device).id).toBe(OPEN);
  });
});
