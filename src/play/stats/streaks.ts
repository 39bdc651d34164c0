import { range } from "../../engine/index.ts";
import { addDays, DAY_MS, type Day, dayNumber } from "../game/days.ts";
import { type DailyName, dailyOf } from "../games/list.ts";
import type { DayRow } from "../games/overview.ts";
import type { Result, SoloResult } from "../games/results.ts";

export type DayMark = DayRow[2];

export function markOf({ finished, origin }: Result): DayMark {
  if (!finished) return "givenUp";
  return origin === "daily" ? "done" : "madeUp";
}

export function rowOf(result: SoloResult, day: Day): DayRow {
  const { startedAt, endedAt, id } = result;
  // A game that was left until its date was over everywhere must not bridge the days that it lay.
  const playedAt = endedAt < Date.parse(day) + 1.5 * DAY_MS ? endedAt : startedAt;
  return [dailyOf(result), day, markOf(result), playedAt, id];
}

/** Each day's attempt at a daily game. Where there are several, the first to end counts. */
export function attemptsAt(name: DailyName, rows: readonly DayRow[]): Map<Day, DayRow> {
  return new Map(rows.toReversed().flatMap((row) => (row[0] === name ? [[row[1], row]] : [])));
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

/** Every seventh day played in a streak earns a rest day. */
export const DAYS_PER_REST = 7;
export const MOST_RESTS = 2;
export const MILESTONES = [7, 30, 100, 365];
/** A streak that has ended is spoken of if it was this long, and for this many days. */
const WORTH_TELLING = 3;
const TOLD_FOR_DAYS = 14;

export interface Streaks {
  /** The days played. A rest day keeps a streak, and adds nothing to it. */
  current: number;
  best: number;
  /** The rest days in hand, and those that the current streak has spent. */
  held: number;
  spent: number;
  /** The missed dates that a rest day was spent on, oldest first. */
  rested: Day[];
  /** The last streak, until another begins: its length, and the missed date that ended it. */
  ended?: { length: number; on: Day };
  /** What each date that was played brought its streak to, and whether it earned a rest day. */
  reached: Map<Day, { length: number; earnedRest: boolean }>;
}

/** The `skipped` dates neither add to a streak nor break it. */
export function streaksOf(
  marks: ReadonlyMap<Day, DayMark>,
  today: Day,
  skipped: ReadonlySet<number> = new Set(),
): Streaks {
  const done = [...marks.keys()].filter((day) => marks.get(day) === "done").sort();
  const isMissed = (day: Day): boolean => marks.get(day) !== "done" && !skipped.has(dayNumber(day));
  // A friend's link, or travel west, can take a streak past today.
  const firstGap = (day: Day): Day => (isMissed(day) ? day : firstGap(addDays(day, 1)));
  const isOpen = isMissed(today) && marks.get(today) !== "givenUp";
  const soFar = isOpen ? walk(done, today, skipped) : undefined;
  const end = firstGap(isMissed(today) ? addDays(today, 1) : today);
  const { best, reached } = walk(done, addDays(done.at(-1) ?? today, 1), skipped);
  return { ...(soFar?.current ? soFar : walk(done, end, skipped)), best, reached };
}

/** What the days since the last one played did to the streak, while that is worth telling. */
export function newsOf(
  { current, rested, ended, reached }: Streaks,
  today: Day,
): { kind: "rested" | "ended"; days: number } | undefined {
  if (ended) {
    const isRecent = today <= addDays(ended.on, TOLD_FOR_DAYS);
    return isRecent && ended.length >= WORTH_TELLING
      ? { kind: "ended", days: ended.length }
      : undefined;
  }
  const lastPlayed = [...reached.keys()].findLast((day) => day <= today) ?? today;
  const days = rested.filter((day) => day > lastPlayed).length;
  return current > 0 && days > 0 ? { kind: "rested", days } : undefined;
}

/** Goes through the dates before `end`. Any that is neither done nor skipped was missed. */
function walk(done: readonly Day[], end: Day, skipped: ReadonlySet<number>): Streaks {
  const run: Streaks = { current: 0, best: 0, held: 0, spent: 0, rested: [], reached: new Map() };
  const played = done.filter((day) => day < end);
  for (const [i, day] of played.entries()) {
    play(run, day);
    const next = played[i + 1] ?? end;
    for (let gap = addDays(day, 1); gap < next && run.current > 0; gap = addDays(gap, 1))
      if (!skipped.has(dayNumber(gap))) miss(run, gap);
  }
  return run;
}

function play(run: Streaks, day: Day): void {
  const length = ++run.current;
  const earnedRest = length % DAYS_PER_REST === 0 && run.held < MOST_RESTS;
  if (earnedRest) run.held++;
  run.best = Math.max(run.best, length);
  run.ended = undefined;
  run.reached.set(day, { length, earnedRest });
}

function miss(run: Streaks, day: Day): void {
  if (run.held > 0) {
    run.held--;
    run.spent++;
    run.rested.push(day);
  } else {
    run.ended = { length: run.current, on: day };
    run.current = run.spent = 0;
  }
}
