import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Days, weekOf } from "../../../src/play/stats/days.ts";
import { rowOf } from "../../../src/play/stats/streaks.ts";
import { begunDailies } from "../../../src/play/storage/dailies.ts";
import { App } from "../support/app.ts";
import { Browser } from "../support/browser.ts";
import { rummy } from "../support/games.ts";

const daily = (game, date, mark = "done") => {
  const day = `2026-03-0${date}`;
  return [game, day, mark, Date.parse(`${day}T12:00Z`), `daily${game}${date}`];
};

it("any game keeps the one streak alive, until all three are given up", () => {
  const results = [
    daily("set", 1),
    daily("guest", 2),
    daily("set", 2, "givenUp"),
    daily("set", 3, "givenUp"),
    daily("guest", 3, "givenUp"),
  ];
  expect(new Days(results).streaks("2026-03-03")).toMatchObject({ current: 2, best: 2 });
  const lost = new Days([...results, daily("rummy", 3, "givenUp")]);
  expect(lost.streaks("2026-03-03")).toMatchObject({ current: 0, best: 2 });
  expect(lost.finished()).toBe(2);
});

describe("a date that is passed over", () => {
  const played = (day, startedAt, endedAt = startedAt) => {
    const [start, end] = [startedAt, endedAt].map(Date.parse);
    const result = { options: rummy(), origin: "daily", finished: true };
    return rowOf({ ...result, startedAt: start, endedAt: end }, day);
  };
  const inLosAngeles = [
    played("2026-05-01", "2026-05-01T20:00-07:00"),
    played("2026-05-02", "2026-05-02T20:00-07:00"),
  ];

  it.each([
    ["18 hours later, in Sydney", "2026-05-04T07:00+10:00", 2, 3],
    ["24 hours later, in Sydney", "2026-05-04T13:00+10:00", 2, 3],
    ["a minute more than that", "2026-05-04T13:01+10:00", 0, 1],
    ["just after midnight, at home", "2026-05-04T00:05-07:00", 0, 1],
  ])("before and after the next game, %s", (_, time, before, after) => {
    const [today, now] = ["2026-05-04", Date.parse(time)];
    expect(new Days(inLosAngeles).streaks(today, now).current).toBe(before);
    const days = new Days([...inLosAngeles, played(today, time)]);
    expect(days.streaks(today, now)).toMatchObject({ current: after, best: Math.max(2, after) });
    expect(days.streaks("2026-05-05", now + 86_400_000).current).toBe(after);
  });

  it("stays so on flying back into it", () => {
    const days = new Days([...inLosAngeles, played("2026-05-04", "2026-05-04T07:00+10:00")]);
    const back = Date.parse("2026-05-03T23:00-07:00");
    expect(days.streaks("2026-05-03", back)).toMatchObject({ current: 3, best: 3 });
  });

  it("is not made good by leaving a game open across it", () => {
    const [late, now] = ["2026-05-04T08:00Z", "2026-05-04T08:05Z"];
    const rows = [played("2026-05-02", "2026-05-02T08:00Z", late), played("2026-05-04", now)];
    expect(new Days(rows).streaks("2026-05-04", Date.parse(now))).toMatchObject({
      current: 1,
      best: 1,
    });
  });
});

it("a day's game is counted once, however many devices played it", () => {
  expect(new Days([daily("set", 1), daily("set", 1), daily("rummy", 1)]).finished()).toBe(2);
});

it("a half-played day is begun, and one that was only looked at is not", async () => {
  vi.useFakeTimers({ now: new Date("2026-03-03T12:00") });
  onTestFinished(() => vi.useRealTimers());
  const app = await (await new App(new Browser()).visit("#/daily/set")).visit("#/daily/rummy");
  app.game.play({ type: "roll" });
  await app.visit("#/");
  const days = new Days([], await begunDailies(app.library.repository));
  expect(["set", "rummy"].map((game) => days.stateOf(game, "2026-03-03"))).toEqual([
    "open",
    "begun",
  ]);
});

it("a week runs from Monday to Sunday", () => {
  for (const day of ["2026-03-02", "2026-03-08"])
    expect([weekOf(day, 1)[0], weekOf(day, 1)[6]]).toEqual(["2026-03-02", "2026-03-08"]);
});
