import { expect, it } from "vitest";
import { range } from "../../../src/engine/index.ts";
import { paceOf, splitsAgainst, splitsOf } from "../../../src/play/games/pace.ts";
import { streakOf } from "../../../src/play/games/quick-run.ts";
import { advance, finish, rummy, rummyWhere, start, stateOf, viewOf } from "../support/games.ts";
import { startSet, takeFirst, takeHints, tap, wrongPick } from "../support/set.ts";

/** The session's game, with its moves at these seconds, or else a second apart. */
function timed(session, seconds = []) {
  const { game } = stateOf(session);
  const log = game.log.map((event, i) => ({ ...event, at: 1000 * (seconds[i] ?? i + 1) }));
  return { ...game, log };
}

it("splits Set at each find, and at nothing else", () => {
  const session = startSet("classic");
  expect([splitsOf(timed(session)), paceOf(timed(session))]).toEqual([[], []]);
  takeFirst(session);
  tap(session, wrongPick(viewOf(session)));
  takeHints(session, 1);
  takeFirst(session);
  session.play({ type: "giveUp" });
  expect(splitsOf(timed(session))).toEqual([1000, 4000]);
});

it("ends a round of Rummy at the next roll, and the last with the game", () => {
  const game = timed(finish(rummyWhere((view) => view.canGoOut)));
  const rolls = game.log.filter(({ type }) => type === "roll").map(({ at }) => at);
  expect(splitsOf(game)).toEqual([...rolls.slice(1), game.log.at(-1).at]);
  expect(splitsOf({ ...game, log: game.log.slice(0, 1) })).toEqual([]);
});

it("has a pace for every round of Rummy", () => {
  for (const seed of range(0, 10).map(String)) {
    const session = finish(start(rummy(5), seed));
    expect(paceOf(timed(session))).toHaveLength(stateOf(session).result.tally.rounds);
  }
});

it("does not let rounds that were played out make the others slow", () => {
  const session = rummyWhere((view) => view.stockSize === 0 && view.phase === "meld");
  const { round, hand } = viewOf(session);
  session.play({ type: "playOut" });
  expect(paceOf(timed(session))).toEqual([
    "slow", // The first has the look at the deal in it too.
    ...Array(round - 1).fill("steady"),
    ...Array(hand.length).fill("quick"),
  ]);
});

it.each([1, 10])("judges each find against the same game, played %i times as slowly", (factor) => {
  const seconds = [2, 12, 21, 61, 73, 79].map((second) => second * factor);
  const pace = paceOf(timed(advance(startSet("classic"), 6), seconds));
  expect(pace).toEqual(["quick", "steady", "steady", "slow", "steady", "quick"]);
});

it.each([
  ["", 0],
  ["pick:1", 0],
  ["pick:9 pick:15", 1],
  ["pick:9 pick:16", 0],
  ["pick:1 pick:2 pick:20 pick:22 swap:23 pick:25", 2],
  ["pick:1 pick:2 miss:3 pick:4", 0],
  ["pick:1 miss:2 pick:3 pick:4", 1],
])("the streak of [%s] is %i", (moves, streak) => {
  const log = [...moves.matchAll(/(\w+):(\d+)/g)].map(([, type, at]) => ({ type, at: 1000 * at }));
  expect(streakOf(log)).toBe(streak);
});

it("another seat's finds neither begin nor carry on a streak", () => {
  const finds = (...seats) => seats.map((seat, i) => ({ type: "pick", seat, at: 1000 * i }));
  expect(streakOf(finds(1, 1, 0))).toBe(0);
  expect(streakOf(finds(0, 1, 0, 0))).toBe(1);
});

it("sets each find against the same one of another game, by the hundredths that are shown", () => {
  const finds = (...seconds) => timed(advance(startSet("classic"), seconds.length), seconds);
  const splits = splitsAgainst(finds(1.125, 2.5, 3, 9), finds(1.25, 2, 3 + 1 / 128));
  expect(splits.map(({ gap }) => gap)).toEqual([-130, 500, 0, undefined]);
});
