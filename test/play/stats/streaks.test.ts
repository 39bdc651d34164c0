import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../../src/engine/index.ts";
import { addDays } from "../../../src/play/game/days.ts";
import { DAILY_NAMES } from "../../../src/play/games/list.ts";
import { Days, nextOf } from "../../../src/play/stats/days.ts";
import { newsOf } from "../../../src/play/stats/streaks.ts";
import { dailyGame } from "../support/games.ts";
import { overviewOfAll } from "../support/stats.ts";

const dayAt = (i) => addDays("2028-02-10", i);
const noon = (i) => Date.parse(`${dayAt(i)}T12:00Z`);
const MARKS = { "#": "done", m: "madeUp", x: "givenUp" };
const WEEK = "#######";

/** A character a day, for all three games. Today is the last. */
function streaksAfter(story) {
  const rows = [...story].flatMap((char, i) =>
    MARKS[char] ? DAILY_NAMES.map((name) => [name, dayAt(i), MARKS[char], noon(i), name + i]) : [],
  );
  const today = dayAt(story.length - 1);
  const streaks = new Days(rows).streaks(today, noon(story.length - 1));
  return { ...streaks, news: newsOf(streaks, today) };
}

describe("rest days", () => {
  const rested = (days) => ({ kind: "rested", days });
  const ended = (days) => ({ kind: "ended", days });

  it.each([
    ["six days earn none", "######.", 6, 0, undefined],
    ["the seventh earns one", WEEK, 7, 1, undefined],
    ["today is not missed while it is open", `${WEEK}.`, 7, 1, undefined],
    ["a missed day spends one", `${WEEK}..`, 7, 0, rested(1)],
    ["it adds nothing, and is not told of again", `${WEEK}.#`, 8, 0, undefined],
    ["the count to the next goes on over it", `${WEEK}###.####`, 14, 1, undefined],
    ["only two are held", WEEK.repeat(4), 28, 2, undefined],
    ["two cover two days", `${WEEK}${WEEK}...`, 14, 0, rested(2)],
    ["a third missed day ends the streak", `${WEEK}${WEEK}....`, 0, 0, ended(14)],
    ["making the day up gives none back", `${WEEK}m.`, 7, 0, rested(1)],
    ["days made up earn none", "###mmmm..", 0, 0, ended(3)],
    ["giving up all three spends one at once", `${WEEK}x`, 7, 0, rested(1)],
    ["the end of two days goes untold", "##..", 0, 0, undefined],
    ["an end is told for two weeks", `###${".".repeat(15)}`, 0, 0, ended(3)],
    ["and no longer", `###${".".repeat(16)}`, 0, 0, undefined],
    ["nor once another has begun", "###..#.", 1, 0, undefined],
  ])("%s", (_, story, current, held, news) => {
    expect(streaksAfter(story)).toMatchObject({ current, held, news });
  });

  it("are not spent on a date that travel has skipped", () => {
    const rows = range(0, 7).map((i) => ["set", dayAt(i), "done", noon(i), `set${i}`]);
    const landed = ["set", dayAt(8), "done", noon(7), "landed"];
    const streaks = new Days([...rows, landed]).streaks(dayAt(8), noon(7));
    expect(streaks).toMatchObject({ current: 8, held: 1, rested: [] });
  });
});

/** The rules as a player would apply them, with a pencil, each evening. */
function model(played, today) {
  const state = { current: 0, best: 0, held: 0, spent: 0, rested: [] };
  for (let i = 0; i <= today; i++) {
    if (played.has(i)) {
      state.current++;
      if (state.current % 7 === 0) state.held = Math.min(2, state.held + 1);
      state.best = Math.max(state.best, state.current);
    } else if (i === today) break;
    else if (state.held > 0) {
      state.held--;
      state.spent++;
      state.rested.push(dayAt(i));
    } else state.current = state.spent = 0;
  }
  return state;
}

it("any history, merged in any order, gives the streak of a day-by-day model", () => {
  const attempt = fc.record({
    name: fc.constantFrom(...DAILY_NAMES),
    mark: fc.constantFrom("done", "done", "done", "done", "done", "madeUp", "givenUp"),
  });
  const day = fc.oneof(
    { arbitrary: fc.array(attempt, { minLength: 2, maxLength: 4 }), weight: 12 },
    { arbitrary: fc.constant([]), weight: 1 },
  );
  const history = fc.array(day, { minLength: 1, maxLength: 60, size: "max" });
  const seen = { rested: 0, full: 0 };

  fc.assert(
    fc.property(history, fc.nat(3), fc.infiniteStream(fc.nat()), (days, idle, order) => {
      const results = days.flatMap((attempts, i) =>
        attempts.map(({ name, mark }, n) => {
          const game = dailyGame(name, dayAt(i));
          const tally = { game: game.options.game, sets: 6, misses: 0, rounds: 9 };
          return {
            ...{ ...game, id: `daily${i}n${n}`, origin: mark === "madeUp" ? mark : "daily" },
            ...{ startedAt: noon(i) + n, endedAt: noon(i) + n, elapsed: 1000, tally },
            finished: mark !== "givenUp",
          };
        }),
      );
      const firsts = (attempts) =>
        DAILY_NAMES.map((each) => attempts.find(({ name }) => name === each)?.mark);
      const played = new Set(range(0, days.length).filter((i) => firsts(days[i]).includes("done")));
      const today = days.length - 1 + idle;
      fc.pre(!firsts(days[today] ?? []).every((mark) => mark === "givenUp"));

      const merged = results
        .map((result) => [order.next().value, result])
        .sort((a, b) => a[0] - b[0])
        .map(([, result]) => result);
      const expected = model(played, today);
      const streaks = new Days(overviewOfAll(merged).days).streaks(dayAt(today), noon(today));
      expect(streaks).toMatchObject(expected);
      if (expected.rested.length > 0) seen.rested++;
      if (expected.held === 2) seen.full++;
    }),
    { seed: 21, numRuns: 300 },
  );
  expect(Math.min(seen.rested, seen.full)).toBeGreaterThan(10);
});

it("a milestone and a rest day belong to the first game that is finished on their day", () => {
  const rows = range(0, 7).map((i) => ["guest", dayAt(i), "done", noon(i), `guest${i}`]);
  const days = new Days([["set", dayAt(6), "done", noon(6) + 1, "later"], ...rows]);
  const { reached } = days.streaks(dayAt(20), noon(20));
  expect(reached.get(dayAt(6))).toEqual({ length: 7, earnedRest: true });
  expect(["guest6", "later"].map((id) => days.keptStreak({ id, day: dayAt(6) }))).toEqual([
    true,
    false,
  ]);
});

it.each([
  [["done", "open", "open"], 1],
  [["open", "givenUp", "begun"], 2],
  [["done", "madeUp", "givenUp"], -1],
  [["open", undefined, "open"], -1],
])("of games that are %j, the next is number %i", (states, index) => {
  const games = states.map((state) => ({ state }));
  expect(games.indexOf(nextOf(games))).toBe(index);
});
