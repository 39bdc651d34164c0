import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { eraseAll } from "../../../src/play/backup/transfer.ts";
import { makeDealCode } from "../../../src/play/codes.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { openDevice, recordsOf, sampleText } from "../backup/helpers.ts";
import { CLASSIC } from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The first sample is from before results had par or kinds. */
async function openOld() {
  const device = await openDevice(JSON.parse(sampleText("v1.json")).records);
  const result = async (code) =>
    (await device.library.results()).find((each) => makeDealCode(each) === code);
  return { ...device, result, ledger: new Ledger(device.store) };
}

it("counts older results at once, and then fills in their par and kinds", async () => {
  const { ledger, result, browser } = await openOld();
  const before = await ledger.digest();
  expect(before).toMatchObject({ unstudied: 7, spots: [] });
  expect(before.boards).toHaveLength(4);

  const after = await ledger.study();
  expect(after.unstudied).toBe(0);
  expect((await result("R13-DONE")).par).toBe(7);
  // Every set taken in the four games of Set.
  expect(after.spots.reduce((sum, { taken }) => sum + taken, 0)).toBe(25 + 2 + 23 + 2);
  expect(browser.records.get("digest").spots).toEqual(after.spots);

  browser.writes = [];
  await ledger.study();
  expect(browser.writes).toEqual(["digest"]);
});

it("still counts a result whose game is lost", async () => {
  const { ledger, result, browser } = await openOld();
  const { id } = await result("CLASSIC-DONE");
  browser.records.delete(`game:${id}`);
  expect((await ledger.study()).unstudied).toBe(0);
  expect(await result("CLASSIC-DONE")).toMatchObject({ finished: true, kinds: [] });
});

it("gives the statistics when storage is full", async () => {
  const { ledger, store } = await openOld();
  store.fault = "full";
  expect((await ledger.digest()).boards).toHaveLength(4);
});

it("writes nothing back after an erase", async () => {
  const device = await openOld();
  await Promise.all([device.ledger.study(), eraseAll(device.library)]);
  expect(recordsOf(device)).toEqual({});
});

it("gives the history of one board, newest first", async () => {
  const { ledger } = await openOld();
  const seeds = async (length) =>
    (await ledger.history(CLASSIC, length)).map(({ result }) => result.seed);
  expect(await seeds(5)).toEqual(["488WHG", "DONE"]);
  expect(await seeds(1)).toEqual(["488WHG"]);
});
