import { getLongestRun, range } from "../../engine/index.ts";
import { DAY_MS, type Day, dayNumber } from "../game/days.ts";
import type { GameName } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result, SoloResult } from "../games/results.ts";

export type DayMark = DayRow[2];

export function markOf({ finished, origin }: Result): DayMark {
  if (!finished) return "givenUp";
  return origin === "daily" ? "done" : "madeUp";
}

export function rowOf(result: SoloResult, day: Day): DayRow {
  const { options, startedAt, endedAt, id } = result;
  // A game that was left until its date was over everywhere must not bridge the days that it lay.
  const playedAt = endedAt < Date.parse(day) + 1.5 * DAY_MS ? endedAt : startedAt;
  return [options.game, day, markOf(result), playedAt, id];
}

/** Each day's attempt at a daily game. Where there are several, the first to end counts. */
export function attemptsAt(game: GameName, rows: readonly DayRow[]): Map<Day, DayRow> {
  return new Map(rows.toReversed().flatMap((row) => (row[0] === game ? [[row[1], row]] : [])));
}

/** The numbers of the dates that a traveller passed over: those between two moments 24 hours apart or less. */
export function skippedBetween(moments: readonly (readonly [Day, number])[]): Set<number> {
  const sorted = moments.toSorted((a, b) => dayNumber(a[0]) - dayNumber(b[0]) || a[1] - b[1]);
  const skipped = sorted.flatMap(([day, at], i) => {
    const [nextDay, nextAt] = sorted[i + 1] ?? [day, at];
    const gap = dayNumber(nextDay) - dayNumber(day);
    // No two places are more than 26 hours apart, so a longer gap is a wrong clock.
    const isTravel = gap > 1 && gap <= 3 && Math.abs(nextAt - at) <= DAY_MS;
    return isTravel ? range(dayNumber(day) + 1, dayNumber(nextDay)) : [];
  });
  return new Set(skipped);
}

export interface Streaks {
  current: number;
  best: number;
}

/** The `skipped` dates neither add to a streak nor break it. */
export function streaksOf(
  marks: ReadonlyMap<Day, DayMark>,
  today: Day,
  skipped: ReadonlySet<number> = new Set(),
): Streaks {
  const placeOf = (day: Day): number =>
    dayNumber(day) - [...skipped].filter((each) => each < dayNumber(day)).length;
  const done = [...marks]
    .filter(([, mark]) => mark === "done")
    .map(([day]) => placeOf(day))
    .sort((a, b) => a - b);
  // Along consecutive days, a day's place less its index in the list stays the same.
  const runs = done.map((place, i) => place - i);
  // Today may still be open. And a friend's link, or travel west, can take a run past today.
  const isAlive = (place: number): boolean => Math.abs(place - placeOf(today)) <= 1;
  const currentRun = marks.get(today) === "givenUp" ? undefined : runs[done.findIndex(isAlive)];
  return { current: runs.filter((run) => run === currentRun).length, best: getLongestRun(runs) };
}
