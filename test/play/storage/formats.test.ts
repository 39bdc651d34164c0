import { readdirSync, readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { exportText, importText, openDevice, SAMPLES, sampleText } from "../backup/helpers.ts";
import { App } from "../support/app.ts";
import {
  finish,
  handOf,
  logOf,
  readGame,
  resultsIn,
  selectionOf,
  stateOf,
  tableOf,
  viewOf,
} from "../support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const OPEN_TABLE = [6, 33, 3, 12, 28, 51, 23, 43, 31, 54, 34, 15];

/** What each sample held when its release exported it. Neither may ever be edited to fit. */
const EXPECTED = {
  "v1.json": {
    results: [
      ["CLASSIC-DONE", "finished", 37500, { game: "set", sets: 25, misses: 1 }],
      ["CLASSIC-488WHG", "given up", 4500, { game: "set", sets: 2, misses: 0 }],
      ["TWELVE-DONE", "finished", 34500, { game: "set", sets: 23, misses: 0 }],
      ["TWELVE-TYZEU2", "given up", 4500, { game: "set", sets: 2, misses: 0 }],
      ["R13-DONE", "finished", 36000, { game: "rummy", rounds: 16 }],
      ["R13-KTK3N6", "given up", 4500, { game: "rummy", rounds: 1 }],
      ["R05-M0", "finished", 21000, { game: "rummy", rounds: 7 }],
    ],
    games: {
      classic: ["CLASSIC-OPEN", 4, 6000, OPEN_TABLE, [33, 6]],
      twelve: ["TWELVE-OPEN", 4, 6000, OPEN_TABLE, [33, 6]],
      rummy: ["R13-OPEN", 4, 6000, [46, 48, 4, 27, 16, 32, 2, 9, 39], [48, 46]],
    },
    settings: { mode: "twelve", theme: "dark", palette: "safe", showClock: false, sound: false },
  },
  // Every mode, with hints, daily games, a race, a drill and results that have been studied.
  "v1-full.json": {
    results: [
      ["CLASSIC-FULL", "finished", 36000, { game: "set", sets: 24, misses: 1 }],
      ["TWELVE-FULL", "finished", 36000, { game: "set", sets: 22, misses: 0 }],
      ["JUNIOR-FULL", "finished", 10500, { game: "set", sets: 7, misses: 0 }],
      ["SPRINT-FULL", "finished", 15000, { game: "set", sets: 10, misses: 0 }],
      ["PUZZLE-FULL", "finished", 9000, { game: "set", sets: 6, misses: 0 }],
      ["CHAIN-FULL", "finished", 55500, { game: "set", sets: 37, misses: 0 }],
      ["ULTRA-FULL", "finished", 28500, { game: "set", sets: 19, misses: 0 }],
      ["R13-FULL", "finished", 39000, { game: "rummy", rounds: 16 }],
      ["PUZZLE-DAYL9PDF5", "finished", 9000, { game: "set", sets: 6, misses: 0 }],
      ["PUZZLE-DAY3S6SQU", "finished", 9000, { game: "set", sets: 6, misses: 0 }],
      ["PUZZLE-DAYD4JDLU", "given up", 0, { game: "set", sets: 1, misses: 0 }],
      ["R13-DAYWV65WP", "finished", 40500, { game: "rummy", rounds: 17 }],
      ["CLASSIC-S2", "finished", 75000, { game: "set", sets: 25, misses: 0 }],
    ],
    games: {
      classic: ["CLASSIC-OPEN", 3, 2000, [6, 33, 74, 7, 28, 51, 44, 43, 57, 14, 34, 18], []],
    },
    settings: { mode: "ultra", name: "Zoë" },
  },
  // A paused game, a game with two races and a number of ranks, among records of version 1.
  "v2.json": {
    results: [["JUNIOR-S2", "finished", 14000, { game: "set", sets: 7, misses: 0 }]],
    games: {
      classic: ["CLASSIC-OPEN", 2, 2000, [6, 33, 74, 65, 28, 51, 44, 43, 57, 5, 34, 15], [6]],
    },
    settings: { mode: "classic", ranks: 20 },
  },
  // From c8caa57, which wrote each record in the oldest version that could hold it.
  "v2-full.json": {
    results: [
      ["JUNIOR-FULL", "finished", 10500, { game: "set", sets: 7, misses: 0 }],
      ["STRICTSPRINT-FULL", "finished", 25000, { game: "set", sets: 10, misses: 1 }],
      ["NINE-FULL", "finished", 28500, { game: "set", sets: 19, misses: 0 }],
      ["QUAD-FULL", "finished", 21000, { game: "set", sets: 14, misses: 0 }],
      ["PUZZLE-DAYWQS4WQ", "finished", 9000, { game: "set", sets: 6, misses: 0 }],
      ["R05-FULL", "finished", 3000, { game: "rummy", rounds: 1 }],
      ["MARKET-FULL", "finished", 55500, { game: "rummy", rounds: 18 }],
      ["FORESIGHT-FULL", "finished", 55500, { game: "rummy", rounds: 18, tries: 1 }],
      ["VS8JUNIOR-FULL", "finished", 24441, { game: "contest", points: [0, 9] }],
      ["P2JUNIOR-FULL", "finished", 7000, { game: "contest", points: [4, 3] }],
    ],
    games: {
      classic: ["CLASSIC-OPEN", 3, 3000, [6, 33, 79, 65, 28, 51, 23, 43, 57, 54, 34, 15], [79]],
      rummy: ["R13-OPEN", 3, 3000, [21, 46, 48, 4, 27, 16, 23, 32, 2, 9, 39], [48]],
    },
    settings: { theme: "dark", language: "fr", players: [{ name: "Zoë" }, { name: "李" }] },
  },
  // A game whose cards had been seen against the computer, and a race with a friend who gave up.
  "v3.json": {
    results: [["JUNIOR-SEEN", "finished", 13500, { game: "set", sets: 9, misses: 0 }]],
    games: {
      classic: ["CLASSIC-OPEN", 1, 2000, [6, 33, 74, 7, 28, 51, 44, 43, 57, 14, 34, 18], []],
    },
    settings: { mode: "classic", computer: { mode: "junior", level: 1 } },
  },
};

const OPENERS = {
  "stored records": (text) => openDevice(JSON.parse(text).records),
  "a backup": async (text) => {
    const device = await openDevice();
    await importText(device, text);
    return device;
  },
};

function summarize(results) {
  return results
    .toSorted((a, b) => a.startedAt - b.startedAt)
    .map((it) => [makeDealCode(it), it.finished ? "finished" : "given up", it.elapsed, it.tally]);
}

it("has a sample of every version, and knows what each holds", () => {
  const names = Array.from({ length: FORMAT_VERSION }, (_, i) => `v${i + 1}.json`);
  expect(readdirSync(SAMPLES)).toEqual(expect.arrayContaining(names));
  expect(Object.keys(EXPECTED).sort()).toEqual(readdirSync(SAMPLES).sort());
});

describe.each(readdirSync(SAMPLES))("%s", (name) => {
  it.each(Object.keys(OPENERS))("opens as %s", async (way) => {
    const device = await OPENERS[way](sampleText(name));
    const { browser, library } = device;
    const { results, games, settings } = EXPECTED[name];

    expect(browser.keys("damaged:")).toEqual([]);
    expect(library.settings.current.value).toMatchObject(settings);
    expect(summarize(await resultsIn(library))).toEqual(results);
    const replayed = browser.keys("game:").map((key) => readGame(browser.records.get(key)));
    expect(summarize(replayed.flatMap((game) => stateOf(game).result ?? []))).toEqual(results);

    for (const [slot, expected] of Object.entries(games)) {
      const game = device[slot].session.value;
      const code = makeDealCode(stateOf(game).save);
      const cards = game.options.game === "set" ? tableOf(game) : handOf(game);
      expect([code, logOf(game).length, game.elapsed(), cards, selectionOf(game)]).toEqual(
        expected,
      );
      expect(stateOf(finish(game)).result.finished).toBe(true);
    }
  });
});

describe("a device that c8caa57 was used on", () => {
  const derived = JSON.parse(readFileSync(new URL("../derived-v2.json", SAMPLES), "utf8"));
  const { records } = JSON.parse(sampleText("v2-full.json"));

  it("keeps its stars, its drills, and a game that was closed in mid-claim", async () => {
    const { browser, repository } = await openDevice({ ...records, ...derived });
    const { game } = await new App(browser).visit("#/together/classic");
    expect(viewOf(game).seats.map(({ points }) => points)).toEqual([1, 0, 0]);
    expect(await repository.list("star")).toMatchObject([{ id: "same" }]);
    expect(await repository.list("drill")).toMatchObject([{ correct: 11, errors: 1 }]);
  });

  it("has its statistics added up again, by today's rules", async () => {
    const overview = { version: 2, bests: [], days: [] };
    const { library, repository } = await openDevice({ ...records, ...derived, overview });
    expect(await library.overview()).toBeUndefined();
    const { days } = await new Ledger(repository).overview();
    expect(days).toEqual([
      ["set", expect.any(String), "done", expect.any(Number), expect.any(String)],
    ]);
  });

  it("exports nothing of what that release derived, and nothing as damaged", async () => {
    const text = await exportText(await openDevice({ ...records, ...derived }));
    expect(Object.keys(JSON.parse(text).records).sort()).toEqual(Object.keys(records).sort());
  });
});
