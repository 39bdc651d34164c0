import { DEFAULT_RANKS, getLongestRun, range, seededRandom } from "../engine/index.ts";
import { randomSeed } from "./codes.ts";
import { type Day, dayNumber } from "./days.ts";
import type { Result } from "./results.ts";
import type { Options } from "./save.ts";
import type { NewGame } from "./session.ts";

export type GameName = Options["game"];

export const DAILY_OPTIONS: Record<GameName, Options> = {
  set: { game: "set", mode: "puzzle" },
  rummy: { game: "rummy", ranks: DEFAULT_RANKS },
};

/** The same deal for everyone on a date. Whether it is on time is settled now, once and for all. */
export function dailyGame(game: GameName, day: Day, today: Day): NewGame {
  const seed = `DAY${randomSeed(seededRandom(`daily:${game}:${day}`))}`;
  return { options: DAILY_OPTIONS[game], seed, origin: day === today ? "daily" : "madeUp", day };
}

export type DayMark = "done" | "madeUp" | "givenUp";

/** How each day of a daily game went. The first attempt counts, where two devices each made one. */
export function marksOf(game: GameName, results: readonly Result[]): Map<Day, DayMark> {
  const marks = new Map<Day, DayMark>();
  for (const { day, options, finished, origin } of results.toSorted(
    (a, b) => a.startedAt - b.startedAt,
  )) {
    if (!day || options.game !== game || marks.has(day)) continue;
    if (finished) marks.set(day, origin === "daily" ? "done" : "madeUp");
    else marks.set(day, "givenUp");
  }
  return marks;
}

export interface Streaks {
  current: number;
  best: number;
}

export function streaksOf(marks: ReadonlyMap<Day, DayMark>, today: Day): Streaks {
  const done = [...marks]
    .filter(([, mark]) => mark === "done")
    .map(([day]) => dayNumber(day))
    .sort((a, b) => a - b);
  // Along consecutive days, a day's number less its place in the list stays the same.
  const runs = done.map((day, i) => day - i);
  // Today may still be open. And after travel west, the run can reach past today.
  const alive =
    marks.get(today) === "givenUp" ? [] : range(dayNumber(today) - 1, dayNumber(today) + 2);
  const currentRun = runs[done.findLastIndex((day) => alive.includes(day))];
  return { current: runs.filter((run) => run === currentRun).length, best: getLongestRun(runs) };
}
