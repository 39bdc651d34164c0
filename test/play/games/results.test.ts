import { describe, expect, it } from "vitest";
import { compareResults } from "../../../src/play/games/scores.ts";
import { standingOf } from "../../../src/play/stats/standing.ts";
import { CLASSIC, rummy, TWELVE } from "../support/games.ts";

let games = 0;

/** A finished game on a deal of its own, played after all those made before. */
function result(options, { sets = 24, rounds = 20, ...rest } = {}) {
  const n = ++games;
  return {
    ...{ id: `g${n}`, options, seed: `S${n}`, startedAt: n, endedAt: n },
    ...{ finished: true, assisted: false, elapsed: 1000, par: 1 },
    tally: options.game === "set" ? { game: "set", sets, misses: 0 } : { game: "rummy", rounds },
    ...rest,
  };
}

it.each([
  ["Classic by time", CLASSIC, { sets: 23, elapsed: 10 }, { sets: 27, elapsed: 20 }],
  ["Twelve by sets", TWELVE, { sets: 25, elapsed: 20 }, { sets: 24, elapsed: 10 }],
  ["Twelve then by time", TWELVE, { elapsed: 10 }, { elapsed: 20 }],
  ["Rummy by rounds", rummy(), { rounds: 9, elapsed: 20 }, { rounds: 10, elapsed: 10 }],
])("results rank %s", (_, options, better, worse) => {
  const [a, b] = [result(options, better), result(options, worse)];
  expect(compareResults(a, b)).toBeLessThan(0);
  expect(compareResults(b, a)).toBeGreaterThan(0);
});

describe("a standing", () => {
  it("is a record for the best game, whether or not that is stored yet", () => {
    const [old, latest] = [result(rummy()), result(rummy(), { rounds: 5 })];
    const record = {
      best: latest,
      previousBest: old,
      beaten: old,
      isRecord: true,
      isRepeat: false,
    };
    expect(standingOf(latest, [old])).toEqual(record);
    expect(standingOf(latest, [old, { ...latest }])).toEqual(record);
  });

  it("gives a tie to the earlier game", () => {
    const [old, latest] = [result(rummy()), result(rummy(), { elapsed: 1 })];
    expect(standingOf(latest, [old])).toMatchObject({ best: old, isRecord: false });
    expect(standingOf(old, [latest]).best).toBe(old);
  });

  it("is no record for a first game, even when it is looked at after a worse one", () => {
    const [first, worse] = [result(rummy()), result(rummy(), { rounds: 30 })];
    expect(standingOf(first, [])).toEqual({ best: first, isRecord: false, isRepeat: false });
    expect(standingOf(first, [worse])).toMatchObject({ best: first, isRecord: false });
    expect(standingOf(worse, [first])).toMatchObject({ previousBest: first, isRecord: false });
  });

  it.each([
    ["another number of ranks", rummy(5), {}],
    ["a game given up", rummy(), { finished: false }],
    ["an assisted game", rummy(), { assisted: true }],
  ])("leaves out %s", (_, options, traits) => {
    const rival = result(options, { rounds: 1, ...traits });
    const own = result(rummy());
    expect(standingOf(own, [rival])).toMatchObject({ best: own, previousBest: undefined });
  });

  it("does not count a deal that was seen before, even one given up", () => {
    const first = result(CLASSIC, { seed: "SAME", finished: false });
    const second = result(CLASSIC, { seed: "SAME" });
    expect(standingOf(second, [first])).toEqual({
      best: undefined,
      isRecord: false,
      isRepeat: true,
    });
    expect(standingOf(result(TWELVE, { seed: "SAME" }), [first]).isRepeat).toBe(false);
  });
});
