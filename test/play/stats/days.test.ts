import { expect, it, onTestFinished, vi } from "vitest";
import { weekOf } from "../../../src/play/game/days.ts";
import { Days } from "../../../src/play/stats/days.ts";
import { App } from "../support/app.ts";
import { Browser } from "../support/browser.ts";

const daily = (game, date, mark = "done") => [game, `2026-03-0${date}`, mark];

it("either game keeps the one streak alive, until both are given up", () => {
  const results = [
    daily("set", 1),
    daily("rummy", 2),
    daily("set", 2, "givenUp"),
    daily("set", 3, "givenUp"),
  ];
  expect(new Days(results).streaks("2026-03-03")).toEqual({ current: 2, best: 2 });
  const lost = new Days([...results, daily("rummy", 3, "givenUp")]);
  expect(lost.streaks("2026-03-03")).toEqual({ current: 0, best: 2 });
  expect(lost.finished()).toBe(2);
});

it("a half-played day is begun, and one that was only looked at is not", async () => {
  vi.useFakeTimers({ now: new Date("2026-03-03T12:00") });
  onTestFinished(() => vi.useRealTimers());
  const app = await (await new App(new Browser()).visit("#/daily/set")).visit("#/daily/rummy");
  app.game.play({ type: "roll" });
  await app.visit("#/");
  const days = new Days([], await app.library.begunDailies());
  expect(["set", "rummy"].map((game) => days.stateOf(game, "2026-03-03"))).toEqual([
    "open",
    "begun",
  ]);
});

it("a week runs from Monday to Sunday", () => {
  for (const day of ["2026-03-02", "2026-03-08"])
    expect([weekOf(day, 1)[0], weekOf(day, 1)[6]]).toEqual(["2026-03-02", "2026-03-08"]);
});
