import { expect, it } from "vitest";
import { CLASSIC, rummy, TWELVE } from "../support/games.ts";
import { digestOfAll, overviewOfAll } from "../support/stats.ts";

/** Results in the order played, each on a deal of its own unless it names one. */
function played(...games) {
  return games.map((game, i) => ({
    ...{ id: `g${i}`, seed: `S${i}`, origin: "random", startedAt: i, endedAt: i },
    ...{ finished: true, assisted: false, elapsed: 0 },
    ...game,
  }));
}

function set(seconds, more) {
  const tally = { game: "set", sets: 24, misses: 0 };
  return { options: CLASSIC, elapsed: 1000 * seconds, tally, ...more };
}

const rounds = (count, more) => ({
  options: rummy(),
  tally: { game: "rummy", rounds: count },
  ...more,
});
const boardOf = (...games) => digestOfAll(played(...games)).boards[0];

it("has nothing to show for no games", () => {
  expect(digestOfAll([])).toMatchObject({ boards: [], spots: [], contests: { recent: [] } });
});

it("keeps assisted games, repeats and games given up out of the figures", () => {
  const apart = [set(10, { assisted: true }), set(20, { seed: "S0" }), set(5, { finished: false })];
  const board = boardOf(set(200), set(100), ...apart, set(130), set(170));
  expect(board).toMatchObject({
    ...{ finished: 6, givenUp: 1, assisted: 1, repeats: 1 },
    best: { id: "g1" },
    median: 150,
    trend: [200, 100, 130, 170],
    spread: { start: 90, width: 15, counts: [1, 0, 1, 0, 0, 1, 0, 1] },
  });
  expect(
    board.history.map(({ result, isRepeat }) => result.id + (isRepeat ? " again" : "")),
  ).toEqual(["g6", "g5", "g4", "g3 again", "g2", "g1", "g0"]);
});

it("ranks and charts Rummy by rounds over par", () => {
  const games = [rounds(6, { par: 4 }), rounds(9, { par: 9 }), rounds(12, { par: 7 })];
  expect(boardOf(...games, ...games)).toMatchObject({
    ...{ best: { id: "g1" }, usual: 2, median: 2, trend: [2, 0, 5, 2, 0, 5], isWaiting: false },
    means: [{ best: 1.8 }, {}],
    spread: { start: 0, width: 1, counts: [2, 0, 2, 0, 0, 2] },
  });
});

it("names no best of Rummy while a game waits for its par", () => {
  const results = played(rounds(12, { par: 7 }), rounds(9), rounds(8, { par: 8 }));
  expect(digestOfAll(results).boards[0]).toMatchObject({ isWaiting: true, trend: [5] });
  expect(overviewOfAll(results).bests).toEqual([]);
});

it("has a guided game in its history and in no figure, and one that was left nowhere", () => {
  const guided = { origin: "guided", rivals: "", kinds: [[15, 4, 1, 2, 1, 3000]] };
  const games = [set(9, { ...guided, finished: false }), set(10, guided), set(400)];
  expect(digestOfAll(played(...games))).toMatchObject({
    boards: [
      { finished: 2, givenUp: 0, repeats: 0, medal: "bronze", trend: [400], history: [{}, {}] },
    ],
    spots: [],
  });
});

it("ranks Twelve by sets, then by time", () => {
  const twelve = (sets, seconds) =>
    set(seconds, { options: TWELVE, tally: { game: "set", sets, misses: 0 } });
  expect(boardOf(twelve(20, 50), twelve(25, 300), twelve(25, 200))).toMatchObject({
    best: { id: "g2" },
    trend: [20, 25, 25],
  });
});

it("has a board for each mode and number of ranks, last played first", () => {
  const givenUp = rounds(3, { options: rummy(5), finished: false });
  const digest = digestOfAll(played(rounds(9), set(60), givenUp, rounds(8)));
  expect(digest.boards.map(({ options }) => options)).toEqual([rummy(13), rummy(5), CLASSIC]);
  expect(digest.boards[1]).toMatchObject({ best: undefined, median: undefined, trend: [] });
});

it("stays small with 300 games, and one left running does not squeeze the chart", () => {
  const board = boardOf(set(9000), ...Array.from({ length: 299 }, (_, i) => set(120 + (i % 100))));
  expect([board.finished, board.trend.length, board.history.length]).toEqual([300, 30, 15]);
  expect(board.spread).toEqual({ start: 120, width: 15, counts: [45, 45, 45, 45, 45, 45, 30] });
});

it("gives medals to the games that count, and the best of them to the board", () => {
  const apart = [set(10, { assisted: true }), set(20, { seed: "S0" }), set(5, { finished: false })];
  const board = boardOf(set(300), set(400), set(500), ...apart);
  expect(board.medal).toBe("silver");
  expect(board.history.map(({ medal }) => medal ?? "none").join(" ")).toBe(
    "none none none none bronze silver",
  );
});

it("judges each deal of Rummy by its own targets, once they are known", () => {
  const rated = [
    { id: "R13-S0", targets: { bronze: 16, silver: 14, gold: 12 } },
    { id: "R13-S1", targets: { bronze: 9, silver: 7, gold: 5 } },
  ];
  const [board] = digestOfAll(played(rounds(12), rounds(9), rounds(1)), rated).boards;
  expect(board.medal).toBe("gold");
  expect(board.history.map(({ medal }) => medal)).toEqual([undefined, "bronze", "gold"]);
});

it("learns nothing about blind spots from a repeated deal, or from Memory", () => {
  const kinds = [[15, 4, 1, 2, 1, 3000]];
  const { spots } = digestOfAll(
    played(
      set(1, { rivals: "", kinds }),
      set(1, { rivals: "", kinds }),
      set(1, { rivals: "", kinds, seed: "S0" }),
      set(1, { rivals: "", kinds, options: { game: "set", mode: "memory" } }),
    ),
  );
  expect(spots).toEqual([
    { kind: 15, there: 8, taken: 2, expected: 4, time: 6000, isBlind: false },
  ]);
});

const meansOf = (...games) => boardOf(...games).means.map(({ best }) => best);
const sets = (...times) => times.map((seconds) => set(seconds));

it("has the best mean of 5 and of 12 games in a row, from the times as shown", () => {
  expect(meansOf(...sets(1, 2, 3, 4))).toEqual([undefined, undefined]);
  const games = sets(90, 10.019, 20.019, 30.019, 40.019, 50.019, 90, 90, 90, 90, 90, 90);
  expect(meansOf(...games)).toEqual([30.01, 65]);
});

it.each([
  [{ finished: false }, undefined],
  [{ assisted: true }, undefined],
  [{ seed: "S0" }, 30],
])("with %j among five games, has the mean %s", (traits, mean) => {
  expect(meansOf(...sets(10, 20), set(1, traits), ...sets(30, 40, 50))[0]).toBe(mean);
});

it("takes the highest mean where more is better", () => {
  const games = [10, 20, 20, 20, 20, 21].map((n) => ({ options: TWELVE, tally: { sets: n } }));
  expect(meansOf(...games)[0]).toBe(20.2);
});
