// What the Result, the posters and the recap say of a history.
import { describe, expect, it } from "vitest";
import { range, seededRandom } from "../../src/engine/index.ts";
import { DAY_MS } from "../../src/play/game/days.ts";
import { goalsOf, nextGoal } from "../../src/play/games/goals.ts";
import { fixedTargets } from "../../src/play/games/medals.ts";
import { weekOf } from "../../src/play/stats/days.ts";
import { Ledger } from "../../src/play/stats/ledger.ts";
import { offersMarket } from "../../src/play/stats/offer.ts";
import { recapOf } from "../../src/play/stats/progress.ts";
import { MOST_DATED } from "../../src/play/stats/ranks.ts";
import {
  headline,
  isCelebrated,
  mainScore,
  nextStep,
  remark,
} from "../../src/ui/result/verdict.ts";
import { gainLine, risingLine, standingLine } from "../../src/ui/words/progress.ts";
import { Browser } from "../play/support/browser.ts";
import { CLASSIC, rummy, TWELVE } from "../play/support/games.ts";
import { digestOfAll, overviewOfAll } from "../play/support/stats.ts";

const MONDAY = new Date("2026-03-02T12:00").getTime();
const MARKET = { ...rummy(), mode: "market" };
const FORESIGHT = { ...rummy(), mode: "foresight" };

const setOf = (options, sets, seconds) => ({
  ...{ options, elapsed: 1000 * seconds },
  tally: { game: "set", sets, misses: 0 },
});
const timed = (seconds, traits) => ({ ...setOf(CLASSIC, 24, seconds), ...traits });
const times = (...seconds) => seconds.map((each) => timed(each));
const twelve = (sets, seconds = 200) => setOf(TWELVE, sets, seconds);
const rounds = (rounds, par, traits) => ({
  ...{ options: rummy(), tally: { game: "rummy", rounds }, par },
  ...traits,
});
const tries = (tries) => ({
  options: FORESIGHT,
  tally: { game: "rummy", rounds: 4, tries },
  par: 4,
});

/** A game a day from `MONDAY`, each on a deal of its own unless it names one. */
function played(...games) {
  return games.map((game, i) => ({
    ...{
      id: `g${i}`,
      seed: `S${i}`,
      origin: "random",
      finished: true,
      assisted: false,
      elapsed: 0,
    },
    ...{ startedAt: MONDAY + i * DAY_MS, endedAt: MONDAY + i * DAY_MS },
    ...game,
  }));
}

function ledgerOf(results) {
  const browser = new Browser();
  for (const result of results)
    browser.records.set(`result:${result.id}`, { version: 2, ...result });
  return new Ledger(browser.open().repository);
}

const plain = (text) => text?.replaceAll("\u00a0", " ");

async function said(games, at = -1) {
  const results = played(...games);
  const result = results.at(at);
  const standing = await ledgerOf(results).standing(result);
  const goal = { medal: "gold", score: 195 };
  const lines = [headline(result, standing), mainScore(result), remark(result, standing, goal)];
  return plain(lines.filter(Boolean).join(" | "));
}

describe("a Result", () => {
  const usual = times(200, 220, 600);
  const overPar = [rounds(6, 4), rounds(9, 6), rounds(8, 4)];
  it.each([
    [[timed(250)], "Finished | 4:10.00 | Your first game here: now beat it"],
    [times(200, 250), "Finished | 4:10.00 | Next: 3:15 for gold"],
    [[...usual, timed(225.5)], "Finished | 3:45.50 | About your usual 3:40"],
    [[...usual, timed(205.9)], "Finished | 3:25.90 | 14 s faster than your usual 3:40"],
    [[...usual, timed(310)], "Finished | 5:10.00 | 1:30 slower than your usual 3:40"],
    [[...usual, timed(186)], "New best | 3:06.00 | 14.00 s faster than before"],
    [times(200, 199.99), "New best | 3:19.99 | 0.01 s faster than before"],
    [
      [...usual, timed(9, { assisted: true })],
      "With hints | 0:09.00 | Hints earn no medal or record. Try one without.",
    ],
    [
      [...usual, timed(9, { seed: "S1" })],
      "Repeat | 0:09.00 | A deal you have played earns no medal or record.",
    ],
    [
      [...usual, timed(9, { finished: false })],
      "Unfinished | Given up | Stuck? Hint helps a step at a time.",
    ],
    [
      [...usual, timed(9, { origin: "guided", assisted: true })],
      "Well played | 24 sets | Next: 3:15 for gold",
    ],
    [[timed(9, { origin: "guided" }), timed(250)], "Finished | 4:10.00 | Next: 3:15 for gold"],
    [[twelve(20), twelve(21, 900)], "New best | 21 sets | 1 set better than before"],
    [[twelve(20), twelve(20, 190)], "New best | 20 sets | 10.00 s faster than before"],
    [
      [twelve(18), twelve(19), twelve(24), twelve(21)],
      "Finished | 21 sets | Better than your usual 19 sets",
    ],
    [[rounds(6, 6), rounds(9, 9)], "Finished | at par | Nobody could have gone out sooner."],
    [[...overPar, rounds(12, 11)], "New best | 1 over par | 1 round better than before"],
    [[...overPar, rounds(5, 2)], "Finished | 3 over par | About your usual 3 over par"],
    [[...overPar, rounds(7, 2)], "Finished | 5 over par | Your usual is 3 over par"],
    [[tries(4), tries(3), tries(3), tries(1)], "Finished | 1 try"],
  ])("%#: says its one thing", async (games, text) => {
    expect(await said(games)).toBe(text);
  });

  it("is as true when it is opened after later games", async () => {
    expect(await said([...usual, ...times(310, 50, 50, 50)], 3)).toContain("than your usual 3:40");
    expect(await said(times(200, 100, 110), 1)).toContain("1:40.00 faster than before");
    expect(await said(times(200, 100, 90), 1)).not.toContain("New best");
    expect(await said(times(200, 300), 0)).not.toContain("now beat it");
  });

  it("does not wait for pars to be stored", async () => {
    const results = played(
      ...[40, 40, 40, 30].map((n) => rounds(n, undefined, { options: rummy(5) })),
    );
    const ledger = ledgerOf(results.map(({ par, ...result }) => result));
    const early = await ledger.standing(results[3]);
    await ledger.study();
    expect(early).toMatchObject({ isRecord: true, usual: expect.any(Number) });
    expect(await ledger.standing(results[3])).toEqual(early);
  });

  it.each([
    [190, "gold", undefined, true],
    [190, "gold", 185, false],
    [150, "gold", 185, true],
    [250, "silver", 400, false],
  ])("cheers %i s for %s, with a usual of %s: %s", (seconds, medal, usual, isCheered) => {
    expect(isCelebrated(timed(seconds), { usual, isRecord: false }, medal)).toBe(isCheered);
  });

  it.each([
    [CLASSIC, undefined, fixedTargets(CLASSIC), "Next: 8:00 for bronze"],
    [CLASSIC, "gold", fixedTargets(CLASSIC), "Next: 2:00 for sapphire"],
    [CLASSIC, "diamond", fixedTargets(CLASSIC), "The top medal. Try another mode!"],
    [rummy(), "bronze", { bronze: 8, silver: 6, gold: 6 }, "Next: 6 rounds for gold"],
  ])("names what to try next: %#", (options, medal, targets, text) => {
    const result = { options, finished: true };
    expect(nextStep(result, false, medal, goalsOf(options, targets))).toBe(text);
  });

  it("has nothing beyond gold where time is not the score", () => {
    expect(nextGoal(goalsOf(TWELVE, fixedTargets(TWELVE)), "gold")).toBeUndefined();
  });
});

describe("a poster", () => {
  const lineAfter = (games) =>
    plain(standingLine(games[0].options, overviewOfAll(played(...games)).bests[0]));

  it.each([
    [[timed(9, { origin: "guided" })], "Next: 8:00 for bronze"],
    [times(265, 260, 270, 300, 310), "Next: 3:15 for gold"],
    [times(265, 260, 270, 220, 210, 200, 190), "Usually 3:40 now, down from 4:25"],
    [times(59, 58, 57), "Usually 0:58"],
    [[17, 18, 18, 22, 23, 22, 24].map((n) => twelve(n)), "Usually 22 sets now, up from 18 sets"],
    [[rounds(6, 4), rounds(9, 8)], "Best: 1 over par"],
    [[rounds(6, 6), rounds(9, 8), rounds(7, 7)], "Usually at par"],
    [[rounds(6, 4), rounds(9)], undefined],
  ])("%#: has one line", (games, line) => {
    expect(lineAfter(games)).toBe(line);
  });

  it("names another mode of its game that is getting better", () => {
    const { bests } = overviewOfAll(played(...[17, 18, 18, 22, 23, 22, 24].map((n) => twelve(n))));
    expect(plain(risingLine("set", bests))).toBe("Twelve · Usually 22 sets now, up from 18 sets");
    expect(risingLine("rummy", bests)).toBeUndefined();
  });

  it.each([
    [[timed(9)], false],
    [[rounds(9, 7, { origin: "guided" })], true],
    [[rounds(9), tries(1)], true],
    [[rounds(9), rounds(2, 5, { options: MARKET, finished: false })], false],
  ])("%#: offers Market after a plain game, until it has been tried", (games, isOffered) => {
    expect(offersMarket(overviewOfAll(played(...games)))).toBe(isOffered);
  });
});

it("finds the usual score among the dated games of a long history", () => {
  const games = range(0, MOST_DATED + 50).map((i) => timed(2000 - i));
  const [board] = digestOfAll(played(...games)).boards;
  expect([board.usual, board.median]).toEqual([956, 1475.5]);
});

it("suggests the computer's level by the timed mode that was played most", () => {
  const slowJunior = setOf({ ...CLASSIC, mode: "junior" }, 9, 900);
  const suggested = (...games) => digestOfAll(played(...games)).contests.suggested;
  expect(suggested(...times(280, 280), slowJunior)).toBe(5);
  expect(suggested(timed(280), slowJunior, slowJunior)).toBe(1);
});

describe("the recap", () => {
  const linesOf = (results, monday) =>
    recapOf(overviewOfAll(results).bests, weekOf(monday, 1))?.map(gainLine);
  const first = times(265, 260, 270, 265, 265, 265, 265);

  it.each([
    [times(220, 220, 220, 220, 220, 220, 220), ["Your usual went from 4:25 to 3:40"]],
    [times(265, 250, 270), ["New best: 4:10.00"]],
    [times(265, 250, 270, 270, 270, 270, 270, 240), ["New best: 4:10.00"]],
    [times(265, 262, 300), []],
    [[timed(9, { assisted: true })], undefined],
    [[tries(4), tries(1)], undefined],
  ])("%#: says what improved in the second week", (second, lines) => {
    expect(linesOf(played(...first, ...second), "2026-03-09")).toEqual(lines);
  });

  it("does not call a first game a new best", () => {
    expect(linesOf(played(...times(200, 300)), "2026-03-02")).toEqual([]);
  });

  it.each(range(0, 20))("has the figures of the whole history, with seed %i", (seed) => {
    const random = seededRandom(`recap ${seed}`);
    // Two games a day for four weeks and a half, each week quicker than the last.
    const results = played(...range(0, 64).map((n) => timed(900 - 10 * n + random(60)))).map(
      (result, n) => ({ ...result, startedAt: 0, endedAt: MONDAY + (n >> 1) * DAY_MS + n }),
    );
    const usualAfter = (games) => {
      const sorted = results
        .slice(games - 10, games)
        .map(({ elapsed }) => elapsed)
        .sort((a, b) => a - b);
      return Math.round((sorted[4] + sorted[5]) / 2000);
    };
    expect(recapOf(overviewOfAll(results).bests, weekOf("2026-03-23", 1))).toEqual([
      { options: CLASSIC, before: usualAfter(42), usual: usualAfter(56) },
    ]);
  });
});
