import { getLongestRun } from "../../engine/index.ts";
import { type Day, dayNumber } from "../game/days.ts";
import type { GameName } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result } from "../games/results.ts";

export type DayMark = DayRow[2];

export function markOf({ finished, origin }: Result): DayMark {
  if (!finished) return "givenUp";
  return origin === "daily" ? "done" : "madeUp";
}

/** How each day of a daily game went. Where two devices each made an attempt, the first to end counts. */
export function marksOf(game: GameName, rows: readonly DayRow[]): Map<Day, DayMark> {
  const marks = new Map<Day, DayMark>();
  for (const [name, day, mark] of rows) if (name === game && !marks.has(day)) marks.set(day, mark);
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
  // Today may still be open. And a friend's link, or travel west, can take a run past today.
  const isAlive = (day: number): boolean => Math.abs(day - dayNumber(today)) <= 1;
  const currentRun = marks.get(today) === "givenUp" ? undefined : runs[done.findIndex(isAlive)];
  return { current: runs.filter((run) => run === currentRun).length, best: getLongestRun(runs) };
}
