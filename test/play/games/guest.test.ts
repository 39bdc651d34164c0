import { expect, it } from "vitest";
import { foresightOf, isForesightPuzzle, range } from "../../../src/engine/index.ts";
import { addDays } from "../../../src/play/game/days.ts";
import { checksum, makeDealCode } from "../../../src/play/games/codes.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { DAILY_NAMES, dailyOf } from "../../../src/play/games/list.ts";

const MONDAY = "2026-12-28";
const guestsFrom = (day, count) => range(0, count).map((i) => dailyDeal("guest", addDays(day, i)));

it.each([MONDAY, "1969-12-29", "2100-03-01"])("the week from %s has the same guests", (monday) => {
  expect(guestsFrom(monday, 7).map(({ options }) => options.mode)).toEqual([
    ...["junior", "market", "foresight", "sprint"],
    ...["memory", "quad", "foresight"],
  ]);
});

it("every daily game is known by its options", () => {
  for (const day of range(0, 7).map((i) => addDays(MONDAY, i)))
    expect(DAILY_NAMES.map((name) => dailyOf(dailyDeal(name, day)))).toEqual(DAILY_NAMES);
});

// If this fails, players on different releases get different deals. Never edit the checksum to fit.
it("no guest's deal comes twice in 520 weeks, and none has changed", () => {
  const codes = guestsFrom(MONDAY, 7 * 520).map(makeDealCode);
  expect(new Set(codes).size).toBe(codes.length);
  expect(checksum(...codes)).toBe("4gb61p");
});

it("Foresight's deals are puzzles with every card shown, and Sunday's has more than Wednesday's", () => {
  // Every 13th week of the list, and of the ten years before it.
  for (const week of range(-40, 40)) {
    const [wednesday, sunday] = [2, 6].map((weekday) => {
      const { seed } = dailyDeal("guest", addDays(MONDAY, 91 * week + weekday));
      const { par, rounds } = foresightOf(seed);
      expect([isForesightPuzzle(seed), rounds.length], seed).toEqual([true, par]);
      return rounds.flatMap(({ offer }) => offer).length;
    });
    expect(sunday).toBeGreaterThan(wednesday);
  }
});
