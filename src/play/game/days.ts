/** A calendar date, as YYYY-MM-DD. Such strings sort in the order of their dates. */
export type Day = string;

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The local calendar date of a moment. */
export function dayOf(moment: Date): Day {
  return fromDayNumber(
    Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS,
  );
}

/** Days since 1970-01-01. Counted in UTC, where every day is as long as the next. */
export function dayNumber(day: Day): number {
  return Date.parse(day) / DAY_MS;
}

function fromDayNumber(days: number): Day {
  return new Date(days * DAY_MS).toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return fromDayNumber(dayNumber(day) + days);
}

export function isDay(text: string): boolean {
  // Date.parse rolls 30 February over into March, so the date has to survive the trip back.
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text
  );
}

/** The date in the first time zone to reach each day, 14 hours ahead of UTC. */
export function latestDay(): Day {
  return fromDayNumber(Math.floor((Date.now() + 14 * HOUR_MS) / DAY_MS));
}
