import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { coach, Game, range, solvePar } from "../../../src/engine/index.ts";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { exportText, openDevice, recordsOf, sampleText } from "../backup/helpers.ts";
import { CLASSIC, resultsIn, rummy } from "../support/games.ts";
import { studied } from "../support/stats.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** The first sample is from before results had par or kinds. */
async function openOld() {
  const device = await openDevice(JSON.parse(sampleText("v1.json")).records);
  const result = async (code) =>
    (await resultsIn(device.library)).find((each) => makeDealCode(each) === code);
  return { ...device, result, ledger: new Ledger(device.repository) };
}

it("counts older results at once, and then fills in their par and kinds", async () => {
  const { ledger, result, browser } = await openOld();
  const before = await ledger.digest();
  expect(before).toMatchObject({ unstudied: 7, spots: [] });
  expect(before.boards).toHaveLength(4);

  const after = await studied(ledger);
  expect(after.unstudied).toBe(0);
  expect((await result("R13-DONE")).par).toBe(7);
  // Every set taken in the four games of Set.
  expect(after.spots.reduce((sum, { taken }) => sum + taken, 0)).toBe(25 + 2 + 23 + 2);

  browser.writes = [];
  await ledger.study();
  expect(browser.writes).toEqual([]);
});

it("still counts a result whose game is lost", async () => {
  const { ledger, result, browser } = await openOld();
  const { id } = await result("CLASSIC-DONE");
  browser.records.delete(`game:${id}`);
  expect((await studied(ledger)).unstudied).toBe(0);
  expect(await result("CLASSIC-DONE")).toMatchObject({ finished: true, kinds: [] });
});

it("leaves a result unstudied for as long as its game is from a newer release", async () => {
  const { ledger, result, browser } = await openOld();
  const key = `game:${(await result("CLASSIC-DONE")).id}`;
  const save = browser.records.get(key);
  browser.records.set(key, { ...save, version: 99 });
  expect((await studied(ledger)).unstudied).toBe(1);
  browser.records.set(key, save);
  await ledger.study();
  expect((await result("CLASSIC-DONE")).kinds.length).toBeGreaterThan(0);
});

it("gives the statistics when storage is full", async () => {
  const { ledger, store } = await openOld();
  store.fault = "full";
  expect((await ledger.digest()).boards).toHaveLength(4);
});

it("writes nothing back after an erase", async () => {
  const device = await openOld();
  await Promise.all([device.ledger.study(), device.library.erase()]);
  expect(Object.keys(recordsOf(device))).toEqual(["erased"]);
});

describe("medals", () => {
  /** A deal on which the coach falls short of par. */
  const { seed, par, coached } = range(0, 20)
    .map((n) => {
      const seed = `S${n}`;
      const { order, dice } = Game.dealOf(13, seed);
      return { seed, par: solvePar(order, dice).rounds, coached: new Game(13, seed).play(coach) };
    })
    .find(({ par, coached }) => coached > par);
  const targets = { gold: par, silver: coached, bronze: coached + 2 };
  const taking = (rounds, traits) => ({
    ...{ id: "own", options: rummy(), seed, origin: "code", startedAt: 1, endedAt: 2, elapsed: 1 },
    ...{ finished: true, assisted: false, tally: { game: "rummy", rounds }, ...traits },
  });

  async function openWith(result, others) {
    const records = result && { [`result:${result.id}`]: { version: 1, ...result }, ...others };
    const device = await openDevice(records);
    return { ...device, ledger: new Ledger(device.repository) };
  }

  it("go by par and the coach in Rummy, for a result that is not stored yet", async () => {
    const { ledger, browser } = await openWith();
    expect(await ledger.award(taking(par))).toEqual({ targets, par, medal: "gold" });
    const medals = [0, 1, 2, 3].map(
      async (more) => (await ledger.award(taking(coached + more))).medal,
    );
    expect(await Promise.all(medals)).toEqual(["silver", "bronze", "bronze", undefined]);
    expect(recordsOf({ browser })).toEqual({});
  });

  it.each([
    ["a hinted game", { assisted: true }],
    ["a game given up", { finished: false }],
    ["a repeat", { id: "again", startedAt: 3 }],
  ])("are not for %s, which still learns the targets", async (_, traits) => {
    const { ledger } = await openWith(taking(par));
    expect(await ledger.award(taking(par, traits))).toEqual({ targets, par, medal: undefined });
  });

  it("have fixed targets in Set", async () => {
    const { ledger, result } = await openOld();
    expect(await ledger.award({ ...(await result("CLASSIC-DONE")), elapsed: 250_000 })).toEqual({
      targets: { bronze: 480, silver: 300, gold: 195 },
      medal: "silver",
    });
  });

  it("come to past games of Rummy, which stay as they are, and so does a backup", async () => {
    const past = taking(coached, { par });
    const device = await openWith(past);
    const { ledger, browser, repository } = device;
    expect(await ledger.digest()).toMatchObject({ unstudied: 1, boards: [{ medal: undefined }] });
    expect(await studied(ledger)).toMatchObject({ unstudied: 0, boards: [{ medal: "silver" }] });
    expect(await new Ledger(repository).history(rummy(), 1)).toMatchObject([{ medal: "silver" }]);
    expect(browser.records.get(`rating:R13-${seed}`)).toMatchObject({ targets });
    expect(JSON.parse(await exportText(device)).records).toEqual({
      "result:own": { version: 1, ...past },
    });
  });

  it("are worked out afresh when their record is damaged", async () => {
    const id = `R13-${seed}`;
    const { ledger } = await openWith(taking(par), { [`rating:${id}`]: { version: 2, id } });
    expect((await ledger.award(taking(par))).targets).toEqual(targets);
    expect(await studied(ledger)).toMatchObject({ unstudied: 0, boards: [{ medal: "gold" }] });
  });
});

it("gives the history of one board, newest first", async () => {
  const { ledger } = await openOld();
  const seeds = async (length) =>
    (await ledger.history(CLASSIC, length)).map(({ result }) => result.seed);
  expect(await seeds(5)).toEqual(["488WHG", "DONE"]);
  expect(await seeds(1)).toEqual(["488WHG"]);
});
