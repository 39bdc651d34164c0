import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { range, seededRandom, shuffle } from "../../../src/engine/index.ts";
import { addDays } from "../../../src/play/game/days.ts";
import { Jobs } from "../../../src/play/jobs.ts";
import { schedulesOf } from "../../../src/play/learn/schedule.ts";
import { slowFindsOf } from "../../../src/play/learn/slow-finds.ts";
import { disguise } from "../../../src/play/learn/warm-up.ts";
import { searchesOf } from "../../../src/play/set/review.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { featuresOf, isSet, setsIn } from "../../engine/set/oracle.ts";
import { exportText, importText, openDevice, sampleText } from "../backup/helpers.ts";
import { settle } from "../support/browser.ts";
import { timedGame } from "../support/timed-finds.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DAY = "2027-03-01";
const SLOW = { 2: 20, 4: 60, 6: 30, 8: 50, 10: 40, 12: 15, 14: 12 };

let tries = 0;

/** A quick try at noon, so many days after `DAY`. */
const tryAt = (subject, days, effort = {}) => ({
  ...{ id: `t${tries++}`, subject, endedAt: new Date(`${addDays(DAY, days)}T12:00`).getTime() },
  ...{ elapsed: 4000, target: 6000, errors: 0, hints: 0, ...effort },
});
const stored = (...records) =>
  Object.fromEntries(records.map((record) => [`practice:${record.id}`, encode(record)]));

const warmUpOf = ({ repository }, days = 0, unsaved = []) =>
  new Jobs(repository).warmUp(addDays(DAY, days), unsaved);
const subjectsOf = async (...args) => (await warmUpOf(...args)).tables.map((each) => each.subject);
const tablesIn = async (records) => (await warmUpOf(await openDevice(records))).tables;

describe("a slow find", () => {
  function slowIn(seconds, { strict, misses = 0, swaps = 0, mode = "classic" } = {}) {
    const searches = searchesOf(mode, timedGame("a", { mode, seconds })["game:a"]);
    Object.assign(searches[2], { misses, swaps });
    return slowFindsOf({ game: "set", mode, strict }, searches).map(({ n, target }) => [n, target]);
  }
  const allAt = (seconds) => Object.fromEntries(range(1, 28).map((n) => [n, seconds]));

  it("takes twice the game's usual time, which is the time to beat", () => {
    expect(slowIn({ ...allAt(9), 3: 18, 4: 17 })).toEqual([[3, 9000]]);
  });

  it("never takes under 8 s, and half a minute is slow for anyone", () => {
    expect(slowIn({ ...allAt(2), 3: 8, 4: 7 })).toEqual([[3, 6000]]);
    expect(slowIn({ ...allAt(25), 3: 30 })).toEqual([[3, 20_000]]);
  });

  it("is not one that a penalty or a swap made slow", () => {
    expect(slowIn({ 3: 25 }, { misses: 2 })).toHaveLength(1);
    expect(slowIn({ 3: 25 }, { misses: 2, strict: true })).toEqual([]);
    expect(slowIn({ 3: 25 }, { swaps: 1 })).toEqual([]);
  });

  it.each(["chain", "ultra", "memory", "mega", "quad"])("is not looked for in %s", (mode) => {
    expect(slowIn({ 3: 60 }, { mode })).toEqual([]);
  });
});

describe("the day's tables", () => {
  it("are the five slowest finds, or as many as there are", async () => {
    const times = async (records) => (await tablesIn(records)).map(({ time }) => time / 1000);
    expect(await times(timedGame("a", { seconds: SLOW }))).toEqual([60, 50, 40, 30, 20]);
    expect(await times(timedGame("a", { seconds: { 3: 20 } }))).toEqual([20]);
    expect(await times(timedGame("a"))).toEqual([]);
    expect(await times({})).toEqual([]);
  });

  it("leave out hinted finds, repeats, guided games and damaged games", async () => {
    const damaged = timedGame("d", { seconds: SLOW });
    damaged["game:d"].log[0].cards = [0, 1, 5];
    const tables = await tablesIn({
      ...timedGame("a", { seconds: { 3: 20, 5: 30 }, hinted: [5] }),
      ...timedGame("b", { seconds: SLOW, seed: "A", startedAt: 1.71e12 }),
      ...timedGame("c", { seconds: SLOW, origin: "guided" }),
      ...damaged,
    });
    expect(tables.map(({ subject }) => subject)).toEqual(["a/3"]);
  });

  it("begin with those that are due, and stop at five a day", async () => {
    const records = { ...timedGame("a", { seconds: SLOW }), ...stored(tryAt("a/14", 0)) };
    const device = await openDevice(records);
    expect(await subjectsOf(device, 0)).toEqual(["a/4", "a/8", "a/10", "a/6"]);
    expect(await subjectsOf(device, 1)).toEqual(["a/14", "a/4", "a/8", "a/10", "a/6"]);
    const rest = ["a/4", "a/8", "a/10", "a/6"].map((subject) => tryAt(subject, 0));
    expect(await warmUpOf(device, 0, rest)).toEqual({ tables: [], isBegun: true });
  });

  it("take no more reading with a long history", async () => {
    async function readsWith(count) {
      const games = range(0, count).map((n) =>
        timedGame(`g${n}`, { mode: "junior", seconds: { 1: 20 }, startedAt: 1.7e12 + n * 1e6 }),
      );
      const device = await openDevice(Object.assign({}, ...games));
      await warmUpOf(device);
      const spies = ["read", "list"].map((way) => vi.spyOn(device.repository, way));
      await warmUpOf(device);
      return spies.map(({ mock }) => mock.calls.map(([kind]) => (kind.call ? "one" : kind)));
    }
    expect(await readsWith(200)).toEqual(await readsWith(30));
  });

  it("keep of a Puzzle just the sets that were still to find", async () => {
    for (const n of range(0, 20)) {
      const game = timedGame(`p${n}`, { mode: "puzzle", seconds: { 5: 30, 6: 60 } });
      const [last, fifth] = await tablesIn(game);
      expect([new Set(last.cards).size, new Set(fifth.cards).size]).toEqual([12, 12]);
      expect(setsIn(last.cards)).toHaveLength(1);
      expect(setsIn(fifth.cards).length).toBeLessThanOrEqual(2);
      for (const { cards, set } of [last, fifth])
        expect(cards).toEqual(expect.arrayContaining(set));
    }
  });
});

describe("a disguise", () => {
  const kindsIn = (cards) =>
    setsIn(cards)
      .map(([a, b]) => featuresOf(cards[a]).map((value, i) => value === featuresOf(cards[b])[i]))
      .map(String)
      .sort();

  it("changes the cards, and keeps the sets and their kinds", async () => {
    const random = seededRandom("DISGUISE");
    for (const table of await tablesIn(timedGame("a", { seconds: SLOW })))
      for (const _ of range(0, 20)) {
        const { cards, aids } = disguise(table, random);
        const shown = indexesOf(cards);
        expect(shown).not.toEqual(table.cards);
        expect(kindsIn(shown)).toEqual(kindsIn(table.cards));
        expect(shown.some((card) => isSet(...indexesOf(aids.at(-1).pair), card))).toBe(true);
      }
  });

  it("leaves Junior's cards solid", async () => {
    const [table] = await tablesIn(timedGame("a", { mode: "junior", seconds: { 1: 20 } }));
    const shown = range(0, 9).flatMap((n) => disguise(table, seededRandom(`${n}`)).cards);
    expect(new Set(shown.map(({ fill }) => fill))).toEqual(new Set([1]));
  });
});

describe("the schedule", () => {
  const LATE = { elapsed: 9000 };
  const dueAfter = (...all) => schedulesOf(all).get("a/1").due;

  it("brings a table back at growing intervals", () => {
    const days = [0, 1, 3, 7, 15, 31, 47];
    for (const n of range(1, days.length))
      expect(dueAfter(...days.slice(0, n).map((day) => tryAt("a/1", day, LATE)))).toBe(
        addDays(DAY, days[n]),
      );
  });

  it("ends with two quick tries in a row, on two days, with no miss or hint", () => {
    expect(dueAfter(tryAt("a/1", 0), tryAt("a/1", 1))).toBeUndefined();
    expect(dueAfter(tryAt("a/1", 0), tryAt("a/1", 0))).toBe(addDays(DAY, 1));
    for (const fault of [LATE, { errors: 1 }, { hints: 1 }])
      expect(dueAfter(tryAt("a/1", 0), tryAt("a/1", 1, fault), tryAt("a/1", 3))).toBe(
        addDays(DAY, 7),
      );
  });

  it("is the same in whatever order the tries were merged", () => {
    const random = seededRandom("ORDER");
    const all = range(0, 60).map(() =>
      tryAt(`a/${random(9)}`, random(9), random(2) ? LATE : undefined),
    );
    const mixed = [...all];
    shuffle(mixed, random);
    expect(schedulesOf(mixed)).toEqual(schedulesOf(all));
  });
});

describe("a lesson or a try", () => {
  it("travels in a backup, stored or not, and two devices then agree", async () => {
    const game = timedGame("a", { seconds: SLOW });
    const [one, other] = [await openDevice(game), await openDevice(game, "full")];
    one.library.practice.add(tryAt("a/4", 0));
    other.library.practice.add(tryAt("a/2", 0));
    await settle();
    expect(await importText(one, await exportText(other))).toMatchObject({ practices: 1 });
    expect(await subjectsOf(one)).toEqual(["a/8", "a/10", "a/6"]);
    other.store.recover();
    await importText(other, await exportText(one));
    expect(await warmUpOf(other, 1)).toEqual(await warmUpOf(one, 1));
  });

  it("is erased with everything else", async () => {
    const { browser, library } = await openDevice();
    library.practice.add(tryAt("a/4", 0));
    await settle();
    expect(browser.keys("practice:")).toHaveLength(1);
    await library.erase();
    expect([browser.keys("practice:"), library.practice.added.value]).toEqual([[], []]);
  });

  it("counts for nothing if it is damaged, and is set aside by an import", async () => {
    const records = stored(tryAt("a/4", 0, { elapsed: "soon" }));
    const device = await openDevice({ ...timedGame("a", { seconds: SLOW }), ...records });
    expect((await subjectsOf(device))[0]).toBe("a/4");
    const fresh = await openDevice();
    await importText(fresh, await exportText(device));
    expect(fresh.browser.keys("damaged:practice:")).toHaveLength(1);
  });

  it("opens from the sample of format 3", async () => {
    const device = await openDevice();
    await importText(device, sampleText("v3.json"));
    const practice = await device.repository.list("practice");
    expect(practice.map(({ subject }) => subject)).toEqual(["third", "mybc2eiweaqoxd/3"]);
  });
});
