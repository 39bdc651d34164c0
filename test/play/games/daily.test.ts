import { readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { addDays, dayOf, isDay } from "../../../src/play/game/days.ts";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { DAILY_NAMES } from "../../../src/play/games/list.ts";
import { startSession } from "../../../src/play/games/save.ts";
import { streaksOf } from "../../../src/play/stats/streaks.ts";
import { dailyGame, handOf, rummy, stateOf, tableOf } from "../support/games.ts";
import { marksOf, overviewOfAll } from "../support/stats.ts";
import { finishTimed } from "../support/timed.ts";

const PINNED = JSON.parse(
  readFileSync(new URL("../../fixtures/daily.json", import.meta.url), "utf8"),
);

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function dayIn(zone, moment) {
  vi.stubEnv("TZ", zone);
  return dayOf(new Date(moment));
}

describe("the local date", () => {
  it.each([
    ["an ordinary day", "Asia/Kolkata", "2026-06-15", "2026-06-14T18:30Z", 24],
    ["the day the clocks go forward", "America/New_York", "2026-03-08", "2026-03-08T05:00Z", 23],
    ["the day the clocks go back", "America/New_York", "2026-11-01", "2026-11-01T04:00Z", 25],
    ["a day that has no midnight", "America/Sao_Paulo", "2018-11-04", "2018-11-04T03:00Z", 23],
    ["a day west of the date line", "Pacific/Kiritimati", "2027-01-01", "2026-12-31T10:00Z", 24],
    ["a day east of the date line", "Pacific/Pago_Pago", "2027-01-01", "2027-01-01T11:00Z", 24],
    ["a leap day", "Europe/Berlin", "2028-02-29", "2028-02-28T23:00Z", 24],
  ])("holds from the first millisecond of %s to the last", (_, zone, day, begins, hours) => {
    const start = Date.parse(begins);
    const end = start + hours * 3_600_000;
    expect([start - 1, start, end - 1, end].map((moment) => dayIn(zone, moment))).toEqual([
      addDays(day, -1),
      day,
      day,
      addDays(day, 1),
    ]);
  });

  it("can be two days apart across the date line", () => {
    expect(dayIn("Pacific/Kiritimati", "2026-12-31T10:30Z")).toBe("2027-01-01");
    expect(dayIn("Pacific/Pago_Pago", "2026-12-31T10:30Z")).toBe("2026-12-30");
  });

  it("has 29 February in leap years only", () => {
    const after = ["2027-02-28", "2028-02-28", "2028-02-29", "2100-02-28"];
    expect(after.map((day) => addDays(day, 1))).toEqual([
      "2027-03-01",
      "2028-02-29",
      "2028-03-01",
      "2100-03-01",
    ]);
    const texts = ["2028-02-29", "2027-02-29", "2026-04-31", "2026-13-01", "2026-1-1", "today", ""];
    expect(texts.filter(isDay)).toEqual(["2028-02-29"]);
  });
});

describe("a daily game", () => {
  // If this fails, players on different releases get different deals. Never edit the file to fit.
  it.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("keeps its pinned deals in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    for (const [day, pinned] of Object.entries(PINNED)) {
      const [set, rummy, guest] = DAILY_NAMES.map((name) => startSession(dailyGame(name, day)));
      expect({
        set: makeDealCode(stateOf(set).save),
        table: tableOf(set),
        rummy: makeDealCode(stateOf(rummy).save),
        hand: handOf(rummy),
        guest: makeDealCode(stateOf(guest).save),
        cards: guest.options.game === "set" ? tableOf(guest) : handOf(guest),
      }).toEqual(pinned);
    }
  });

  it("is another on every day of a year", () => {
    const days = Array.from({ length: 366 }, (_, i) => addDays("2028-01-01", i));
    expect(new Set(days.map((day) => dailyGame("set", day).seed)).size).toBe(366);
  });

  it("belongs to the date on which it was begun", () => {
    vi.useFakeTimers({ now: new Date("2026-03-08T23:59:00") });
    const session = finishTimed(startSession(dailyGame("set", "2026-03-08")), 90_000);
    const { result } = stateOf(session);
    expect(dayOf(new Date(result.endedAt))).toBe("2026-03-09");
    expect([...marksOf("set", overviewOfAll([result]).days)]).toEqual([["2026-03-08", "done"]]);
  });

  it("counts the first attempt to end, and only at that game", () => {
    const tally = { game: "rummy", rounds: 9 };
    const attempt = { options: rummy(), day: "2026-03-08", origin: "daily", finished: true, tally };
    const results = [
      { ...attempt, endedAt: 4 },
      { ...attempt, endedAt: 3, finished: false },
      { ...attempt, endedAt: 2, options: dailyGame("set", "2026-03-08").options },
      { ...attempt, endedAt: 1, day: undefined, origin: "code" },
      { ...attempt, endedAt: 5, day: "2026-03-07", origin: "madeUp" },
    ];
    expect(Object.fromEntries(marksOf("rummy", overviewOfAll(results).days))).toEqual({
      "2026-03-07": "madeUp",
      "2026-03-08": "givenUp",
    });
  });
});

// A character a day from 26 February 2028, so that the runs cross a leap day and a month's end.
const MARKS = { "#": "done", m: "madeUp", x: "givenUp" };

it.each([
  ["no games", "", 0, 0, 0],
  ["a run up to today", "######", 5, 6, 6],
  ["a run with today still open", "###", 3, 3, 3],
  ["a day missed", "###", 4, 0, 3],
  ["a new run after a gap", "###.##", 5, 2, 3],
  ["a gap made up later", "###m##", 5, 2, 3],
  ["yesterday made up", "##m", 3, 0, 2],
  ["today given up", "###x", 3, 0, 3],
  ["travel west, to a date already done", "####", 2, 4, 4],
  ["a friend’s tomorrow, with today still open", "###.#", 3, 3, 3],
  ["a first game, then travel west", ".#", 0, 1, 1],
  ["a clock set back a year", "####", -365, 0, 4],
  ["a game played with the clock set ahead", "##.......#", 1, 2, 2],
])("the streaks with %s", (_, days, today, current, best) => {
  const dayAt = (i) => addDays("2028-02-26", i);
  const marks = [...days].flatMap((mark, i) => (MARKS[mark] ? [[dayAt(i), MARKS[mark]]] : []));
  expect(streaksOf(new Map(marks.reverse()), dayAt(today))).toMatchObject({ current, best });
});
