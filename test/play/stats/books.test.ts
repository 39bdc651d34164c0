import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { endOf } from "../../../src/play/game/played.ts";
import { prefixOf } from "../../../src/play/games/codes.ts";
import { awaitsPar, rankedScoreOf } from "../../../src/play/games/ranking.ts";
import { cardsOf } from "../../../src/play/games/results.ts";
import { parOf } from "../../../src/play/rummy/analysis.ts";
import { winsOf } from "../../../src/play/stats/contests.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { usualOf } from "../../../src/play/stats/progress.ts";
import { counts, entriesOf, standingOf } from "../../../src/play/stats/standing.ts";
import { totalsOf } from "../../../src/play/stats/totals.ts";
import { noteResults } from "../../../src/play/storage/derived.ts";
import { exportText, importText, openDevice, sampleText } from "../backup/helpers.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { CLASSIC, finish, rummy, stateOf, TWELVE } from "../support/games.ts";
import { digestOfAll, overviewOfAll } from "../support/stats.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const duel = (level) => ({ game: "computer", mode: "classic", level });
const among = (...names) => ({
  ...{ game: "together", mode: "classic" },
  players: names.map((name) => ({ name, wait: 0 })),
});
const OPTIONS = [CLASSIC, CLASSIC, { ...CLASSIC, strict: true }, TWELVE, rummy(5), rummy(5)];
const CONTESTS = [duel(2), duel(3), among("Ann", "Bo"), among("Bo", "Ann")];

/** The nth game of a player who repeats deals, ties scores, and now and then has a wrong clock. */
function randomResult(n, random) {
  const choices = random(4) ? OPTIONS : CONTESTS;
  const options = choices[random(choices.length)];
  const endedAt = 1000 + 10 * n - (random(8) ? 0 : 10 * random(5));
  const tallies = {
    set: { game: "set", sets: 20 + random(4), misses: random(3) },
    rummy: { game: "rummy", rounds: 3 + random(6) },
  };
  const findings = {
    set: { kinds: [[1 + random(3), 3, 1, 1.333, 0.667, 900]], rivals: ["13", "21 32"][random(2)] },
    rummy: { par: 3 },
  };
  return {
    ...{ id: `g${random(1000)}n${n}`, options, seed: `S${random(3) ? n + 3 : random(3)}` },
    ...{ startedAt: endedAt - random(40), endedAt, elapsed: 60_000 * (2 + random(6)) },
    ...{ finished: random(10) > 0, assisted: random(12) === 0 },
    ...(options === CLASSIC && random(3) === 0
      ? { origin: "daily", day: `2026-03-0${1 + random(5)}` }
      : { origin: "code" }),
    tally: tallies[options.game] ?? { game: "contest", points: [random(3), random(3)] },
    ...(random(2) ? findings[options.game] : {}),
  };
}

function open(results = []) {
  const browser = new Browser();
  for (const result of results)
    browser.records.set(`result:${result.id}`, { version: 2, ...result });
  const library = browser.open();
  return {
    browser,
    library,
    repository: library.repository,
    ledger: new Ledger(library.repository),
  };
}

function store({ repository }, result) {
  return repository.change(async (records) => {
    records.put("result", result.id, result);
    await noteResults(records, [result.id]);
  });
}

async function expectAsFromScratch({ library, repository, ledger }, random) {
  const [results, ratings] = [await repository.list("result"), await repository.list("rating")];
  const one = results[random(results.length)];
  const plays = results.filter((each) => cardsOf(each) === cardsOf(one));
  expect(new Set(await library.playsOf(one))).toEqual(new Set(plays));
  const overview = overviewOfAll(results, ratings);
  expect((await library.overview()) ?? overview).toEqual(overview);
  expect(await ledger.digest()).toEqual(digestOfAll(results, ratings));
  expect(await library.overview()).toEqual(overview);
  if ("points" in one.tally)
    expect(await ledger.runningTally(one)).toEqual(
      winsOf(totalsOf(entriesOf(results)).contests, one),
    );
  else expect(await ledger.standing(one)).toEqual(comparisonOf(one, results));
}

/** From all the results, with every par that is not stored yet worked out. */
function comparisonOf({ id }, stored) {
  const results = stored.map((each) =>
    awaitsPar(each) ? { ...each, par: parOf(each.options, each.seed).rounds } : each,
  );
  const one = results.find((each) => each.id === id);
  const board = entriesOf(results).filter(
    ({ result }) => prefixOf(result.options) === prefixOf(one.options),
  );
  const earlier = board
    .filter(({ result, isRepeat }) => counts(result, isRepeat) && endOf(result) < endOf(one))
    .map(({ result }) => [0, rankedScoreOf(result)]);
  const usual = usualOf(one.options, earlier.reverse());
  return { ...standingOf(one, results), usual, isFirst: board.length === 1 };
}

it.each(range(0, 6))(
  "keeps the figures equal to those from scratch, with seed %i",
  async (seed) => {
    const random = seededRandom(`books ${seed}`);
    const device = open();
    const { browser, ledger } = device;
    for (const n of range(0, 60)) {
      await store(device, randomResult(n, random));
      const derived = browser
        .keys("")
        .filter((key) => /^(digest|overview|backlog|index)/.test(key));
      if (random(8) === 0) browser.records.delete(derived[random(random(2) ? derived.length : 3)]);
      if (random(5) === 0) await ledger.study();
      if (random(3) > 0) await expectAsFromScratch(device, random);
      browser.writes = [];
    }
    expect(await device.repository.list("result")).toHaveLength(60);
  },
);

/** Games of Classic that have been studied, each on a deal of its own. */
function history(length) {
  return range(0, length).map((n) => ({
    ...{ id: `g${n}`, options: CLASSIC, seed: `S${n}`, origin: "random", startedAt: n, endedAt: n },
    ...{ finished: true, assisted: false, elapsed: 200_000 + n, kinds: [], rivals: "" },
    tally: { game: "set", sets: 24, misses: 0 },
  }));
}

/** Counts the records that a tab's store hands over from now on. */
function countReads(store) {
  const reads = { count: 0 };
  const transact = store.transact.bind(store);
  store.transact = (work) =>
    transact((tx) =>
      work({
        ...tx,
        get(key) {
          reads.count++;
          return tx.get(key);
        },
        async list(...range) {
          const found = await tx.list(...range);
          reads.count += found.length;
          return found;
        },
      }),
    );
  return reads;
}

it("reads as many records for a game and its Result, however long the history", async () => {
  async function readsAfter(length) {
    const { browser, ledger } = open(history(length));
    await ledger.digest();
    const app = new App(browser);
    const reads = countReads(app.library.store);
    await app.visit("#/set/classic?deal=S7");
    const { result } = stateOf(finish(app.game));
    await settle();
    expect(await app.ledger.standing(result)).toMatchObject({ isRepeat: true, best: { id: "g0" } });
    await app.ledger.award(result);
    await app.ledger.study();
    expect((await app.library.overview()).bests).toHaveLength(1);
    return reads.count;
  }
  expect(await readsAfter(300)).toBe(await readsAfter(10));
});

it("reads no more of an earlier release's long history to tell that its player is no newcomer", async () => {
  async function readsAfter(length) {
    const { browser } = open(history(length));
    browser.isNewcomer = true;
    browser.records.delete("settings");
    const app = new App(browser);
    const reads = countReads(app.library.store);
    await app.library.settings.sync();
    expect(app.library.settings.current.value.setLessonSeen).toBe(true);
    return reads.count;
  }
  expect(await readsAfter(300)).toBe(await readsAfter(100));
});

it("stores a game that ends during a rebuild at once, and does not lose count of it", async () => {
  const [late, ...results] = history(1001).reverse();
  const device = open(results);
  const reads = countReads(device.library.store);
  const digesting = device.ledger.digest();
  await new Promise((resolve) => {
    device.browser.onCommit = () => reads.count >= 500 && resolve();
  });
  let readsBefore = Infinity;
  device.browser.onCommit = () => {
    if (device.browser.records.has(`result:${late.id}`))
      readsBefore = Math.min(readsBefore, reads.count);
  };
  await Promise.all([store(device, late), digesting]);
  expect(readsBefore).toBeLessThan(1000);
  expect((await device.ledger.digest()).boards[0].finished).toBe(1001);
});

it("starts afresh when an earlier release has written its own digest", async () => {
  const [late, ...results] = history(3).reverse();
  const { browser, ledger } = open(results);
  await ledger.digest();
  browser.records.set(`result:${late.id}`, { version: 2, ...late });
  browser.records.set("digest", { version: 2, boards: [], spots: [], contests: {} });
  expect((await ledger.digest()).boards[0].finished).toBe(3);
});

it("takes in an import, and keeps all that it derives out of a backup", async () => {
  const device = await openDevice(JSON.parse(sampleText("v1.json")).records);
  const ledger = new Ledger(device.repository);
  const before = await ledger.digest();
  await importText(device, sampleText("v2-full.json"));
  expect(await device.library.overview()).toBeUndefined();
  const after = await ledger.digest();
  expect(after).toEqual(digestOfAll(await device.repository.list("result")));
  expect(after).not.toEqual(before);
  const exported = Object.keys(JSON.parse(await exportText(device)).records);
  expect(exported.filter((key) => !/^(game|result|slot|drill|star|settings)/.test(key))).toEqual(
    [],
  );
});
