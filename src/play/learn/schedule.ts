// When each table of the warm-up comes back. It follows from the tries alone, in whatever order they were stored.

import { itemAt } from "../../engine/index.ts";
import { addDays, type Day, dayOf } from "../game/days.ts";
import type { Practice } from "./practice.ts";

export const TABLES_A_DAY = 5;

/** The days from each try to the next. The last goes for all later tries. */
const GAPS = [1, 2, 4, 8, 16];
/** A table may hold several sets, so one quick find can be luck. */
const QUICK_IN_A_ROW = 2;

/** Where a table stands after its tries. */
export interface Schedule {
  subject: string;
  tried: Day;
  /** None once it is quick. */
  due: Day | undefined;
}

export function isQuick({ elapsed, errors, hints, target = 0 }: Practice): boolean {
  return elapsed <= target && errors + hints === 0;
}

/** Each table that has been tried, by its subject. */
export function schedulesOf(practice: readonly Practice[]): Map<string, Schedule> {
  const tables = new Map<string, Map<Day, Practice>>();
  const tries = practice.filter(({ target }) => target !== undefined);
  for (const each of tries.sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1))) {
    const byDay = tables.get(each.subject) ?? new Map<Day, Practice>();
    const day = dayOf(new Date(each.endedAt));
    // A second try on one day, as on another device, is a matter of memory.
    if (!byDay.has(day)) tables.set(each.subject, byDay.set(day, each));
  }
  return new Map([...tables].map(([subject, byDay]) => [subject, scheduleOf(subject, byDay)]));
}

function scheduleOf(subject: string, byDay: ReadonlyMap<Day, Practice>): Schedule {
  let inARow = 0;
  for (const each of byDay.values())
    if (inARow < QUICK_IN_A_ROW) inARow = isQuick(each) ? inARow + 1 : 0;
  const tried = itemAt([...byDay.keys()], byDay.size - 1);
  const gap = itemAt(GAPS, Math.min(byDay.size, GAPS.length) - 1);
  return { subject, tried, due: inARow < QUICK_IN_A_ROW ? addDays(tried, gap) : undefined };
}

/** The subjects of the tables that are due, the longest overdue first. */
export function dueOn(day: Day, schedules: Iterable<Schedule>): string[] {
  return [...schedules]
    .flatMap(({ subject, due }) => (due && due <= day ? { subject, due } : []))
    .sort((a, b) => a.due.localeCompare(b.due))
    .map(({ subject }) => subject);
}
