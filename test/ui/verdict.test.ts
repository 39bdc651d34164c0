import { afterEach, describe, expect, it, vi } from "vitest";
import { fixedTargets } from "../../src/play/games/medals.ts";
import { startSession } from "../../src/play/games/save.ts";
import { parseInvitation } from "../../src/play/links/invitation.ts";
import { standingOf } from "../../src/play/stats/standing.ts";
import { shareText } from "../../src/ui/result/share-text.ts";
import { againstBest, headline, nextStep } from "../../src/ui/result/verdict.ts";
import { CLASSIC, dailyGame, rummy, stateOf, TWELVE } from "../play/support/games.ts";
import { finishTimed } from "../play/support/timed.ts";

afterEach(() => vi.useRealTimers());

function game(n, options, { seconds = 200, sets = 24, rounds = 9, ...traits } = {}) {
  const tally = { sets, rounds };
  const played = { finished: true, assisted: false, elapsed: 1000 * seconds, tally };
  return { id: `g${n}`, seed: `S${n}`, startedAt: n, endedAt: n, options, ...played, ...traits };
}

describe("the verdict", () => {
  it("does not call a first game a new best", () => {
    const first = game(1, CLASSIC);
    const standing = standingOf(first, []);
    expect(headline(first, standing, "silver")).toBe("Silver");
    expect(headline(first, standing, undefined)).toBe("Finished");
    expect(againstBest(first, standing)).toMatch(/^Your first game/);
  });

  it.each([
    [CLASSIC, { seconds: 186 }, "New best", "14.00\u00a0s faster than before"],
    [CLASSIC, { seconds: 199.75 }, "New best", "0.25\u00a0s faster than before"],
    [CLASSIC, { elapsed: 199_999 }, "New best", "0.01\u00a0s faster than before"],
    [CLASSIC, { elapsed: 200_009 }, "Finished", "Level with your best"],
    [CLASSIC, { seconds: 290 }, "Finished", "1:30.00 off your best, 3:20.00"],
    [CLASSIC, { seconds: 9, assisted: true }, "With hints", "Your best is 3:20.00"],
    [CLASSIC, { seconds: 9, seed: "S1" }, "Repeat", "Your best is 3:20.00"],
    [CLASSIC, { seconds: 9, finished: false }, "Unfinished", "Your best is 3:20.00"],
    [TWELVE, { sets: 25, seconds: 900 }, "New best", "1 set better than before"],
    [TWELVE, { seconds: 210 }, "Finished", "10.00\u00a0s off your best, 24 sets in 3:20.00"],
    [rummy(), { rounds: 9, seconds: 1 }, "Finished", "Level with your best"],
    [rummy(), { rounds: 11 }, "Finished", "2 rounds off your best, 9 rounds"],
  ])("on %j with %j is %s: %s", (options, traits, title, comparison) => {
    const result = game(2, options, traits);
    const standing = standingOf(result, [game(1, options)]);
    expect([headline(result, standing, undefined), againstBest(result, standing)]).toEqual([
      title,
      comparison,
    ]);
  });

  it.each([
    [CLASSIC, undefined, fixedTargets(CLASSIC), "Next: 8:00 for bronze"],
    [CLASSIC, "silver", fixedTargets(CLASSIC), "Next: 3:15 for gold"],
    [rummy(), "bronze", { bronze: 8, silver: 6, gold: 6 }, "Next: 6 rounds for gold"],
  ])("names what to try next: %#", (options, medal, targets, text) => {
    expect(nextStep(game(1, options), false, medal, targets)).toBe(text);
  });
});

function dailyText(now, marks = {}) {
  vi.useFakeTimers({ now: new Date(now) });
  const { game, result } = stateOf(finishTimed(startSession(dailyGame("set", "2026-03-08")), 2000));
  return shareText(game, result, "LINK", marks);
}

it("a daily game is shared as its date, its score, its pace and its link", () => {
  const text = dailyText("2026-03-08T09:00");
  expect(text.split("\n")).toEqual([
    "Sets & Runs · Set puzzle · 8 March 2026 · PUZZLE-DAY3S6SQU",
    "0:12.00 · 0 misses",
    "🟨".repeat(6),
    "Your turn: LINK",
  ]);
  expect(parseInvitation(text)).toMatchObject({
    isSure: true,
    readings: [{ code: "PUZZLE-DAY3S6SQU" }],
  });
});

it("the text says that a day was made up, or that a deal was a repeat", () => {
  expect(dailyText("2026-03-09T09:00")).toContain("8 March 2026 · made up later · PUZZLE");
  expect(dailyText("2026-03-08T09:00", { isRepeat: true })).toContain("0 misses · repeat\n");
});
